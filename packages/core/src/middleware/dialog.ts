// The question that `requireConfirmation` asks when the app has no dialog of its own.
import { focusedEditor } from '../dom/focus.js'

export interface ConfirmationLabels {
  /** @default 'Allow' */
  confirm?: string | undefined
  /** @default 'Decline' */
  decline?: string | undefined
}

/** A dialog or menu below would take these as a reason to close, and its tools would go with it. */
const OWN_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
  'click',
  'focusin',
  'focusout',
]

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = '') {
  const element = document.createElement(tag)
  element.textContent = text
  return element
}

/** Shows the dialog, and leaves the focus and the rest of the page to the person who types. */
function showBeside(dialog: HTMLDialogElement, editor: HTMLElement) {
  // Outside a modal dialog it would be inert.
  const parent = editor.closest('dialog[open]') ?? document.body
  parent.append(dialog)
  // Should that dialog close, this one would be hidden with it and never answered.
  if (parent !== document.body)
    parent.addEventListener(
      'close',
      () => dialog.isConnected && showBeside(dialog, document.body),
      { once: true },
    )
  dialog.popover = 'manual'
  dialog.style.marginBottom = '1em'
  // A dialog takes the focus as it opens, unless nothing in it can be focused.
  dialog.inert = true
  dialog.showPopover()
  dialog.inert = false
}

export function askInDialog(
  message: string,
  labels: ConfirmationLabels | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  if (!globalThis.document) throw new Error('There is no page on which to ask the person.')

  const dialog = create('dialog')
  const text = create('p', message)
  const decline = create('button', labels?.decline ?? 'Decline')
  const confirm = create('button', labels?.confirm ?? 'Allow')
  decline.value = 'decline'
  confirm.value = 'confirm'
  // It may come to lie inside a form.
  decline.type = confirm.type = 'button'
  dialog.className = 'webmcp-confirmation'
  dialog.setAttribute('data-webmcp-private', '')
  dialog.setAttribute('role', 'alertdialog')
  dialog.setAttribute('aria-label', message)
  // Dialog libraries switch pointer events off for the body, from which this would inherit.
  dialog.style.pointerEvents = 'auto'
  dialog.append(text, decline, ' ', confirm)
  const editor = focusedEditor(document) as HTMLInputElement | undefined

  return new Promise((resolve) => {
    const listening = new AbortController()
    // On the window, since libraries capture these events on the document, ahead of the dialog.
    const early = { capture: true, signal: listening.signal }
    // Not all that is in the dialog: the inspector moves into it, and needs its own events.
    const parts: unknown[] = [dialog, text, decline, confirm]
    const isInside = (event: Event) => parts.includes(event.composedPath()[0])

    function answer(isAgreed: boolean) {
      listening.abort()
      // Closing gives the focus back.
      dialog.close?.()
      dialog.remove()
      resolve(isAgreed)
    }

    function stepAside() {
      // Without the focus, only an alert is read out.
      text.setAttribute('role', 'alert')
      showBeside(dialog, editor!)
    }

    function onKeyDown(event: KeyboardEvent) {
      if (!isInside(event) && (dialog.popover || event.composedPath().includes(dialog))) return
      if (event.repeat && event.key !== 'Tab') {
        // The key has been down since before the question came.
        event.preventDefault()
      } else if (event.key === 'Escape') {
        event.stopPropagation()
        event.preventDefault()
        answer(false)
      } else if (editor && dialog.popover === null && /^(\S|Process|Dead)$/u.test(event.key)) {
        // The person was about to type. The focus returns in time for this key.
        dialog.close()
        stepAside()
      }
    }

    function onOwnEvent(event: Event) {
      const { type, detail, relatedTarget } = event as MouseEvent
      if (!isInside(event) && !parts.includes(relatedTarget)) return
      event.stopPropagation()
      // A click would take the focus from the person's text.
      if (type === 'mousedown' && dialog.popover) event.preventDefault()
      if (type !== 'click') return
      const [target] = event.composedPath()
      if (target === decline) answer(false)
      // The second half of a double click was meant for whatever was here before.
      else if (target === confirm && detail < 2) answer(true)
    }

    window.addEventListener('keydown', onKeyDown, early)
    for (const type of OWN_EVENTS) window.addEventListener(type, onOwnEvent, early)
    signal.addEventListener('abort', () => answer(false))
    dialog.addEventListener('close', () => dialog.matches(':popover-open') || answer(false))

    const isTyping =
      editor && (editor.value ?? (editor.textContent || editor.localName === 'iframe'))
    // jsdom has neither popovers nor modal dialogs, and an app's tests must still be able to answer.
    if (isTyping && dialog.popover === null) return stepAside()
    document.body.append(dialog)
    if (dialog.showModal) dialog.showModal()
    else dialog.open = true
    decline.focus()
  })
}
