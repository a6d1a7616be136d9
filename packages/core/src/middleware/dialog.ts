// The question that `requireConfirmation` asks when the app has no dialog of its own.

export interface ConfirmationLabels {
  /** @default 'Allow' */
  confirm?: string | undefined
  /** @default 'Decline' */
  decline?: string | undefined
}

/** A dialog library below would take these as a reason to close, and its tools would go with it. */
const OWN_EVENTS = [
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'touchstart',
  'touchend',
  'click',
  'focusin',
]

function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = '') {
  const element = document.createElement(tag)
  element.textContent = text
  return element
}

export function askInDialog(
  message: string,
  labels: ConfirmationLabels | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  if (!globalThis.document) throw new Error('There is no page on which to ask the person.')

  const dialog = create('dialog')
  const decline = create('button', labels?.decline ?? 'Decline')
  const confirm = create('button', labels?.confirm ?? 'Allow')
  decline.value = 'decline'
  decline.autofocus = true
  confirm.value = 'confirm'
  dialog.className = 'webmcp-confirmation'
  dialog.setAttribute('role', 'alertdialog')
  dialog.setAttribute('aria-label', message)
  // Dialog libraries switch pointer events off for the body, from which this would inherit.
  dialog.style.pointerEvents = 'auto'
  dialog.append(create('p', message), decline, ' ', confirm)
  for (const type of OWN_EVENTS) dialog.addEventListener(type, (event) => event.stopPropagation())

  return new Promise((resolve) => {
    /** Dialog libraries hear Escape on the document, ahead of the dialog itself. */
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Escape') return
      event.stopPropagation()
      event.preventDefault()
      answer(false)
    }

    function answer(isAgreed: boolean) {
      window.removeEventListener('keydown', onKeyDown, true)
      // Closing gives the focus back.
      dialog.close?.()
      dialog.remove()
      resolve(isAgreed)
    }

    window.addEventListener('keydown', onKeyDown, true)
    signal.addEventListener('abort', () => answer(false))
    dialog.addEventListener('close', () => answer(false))
    decline.addEventListener('click', () => answer(false))
    confirm.addEventListener('click', ({ detail }) => {
      // The second half of a double click was meant for whatever was here before.
      if (detail < 2) answer(true)
    })

    document.body.append(dialog)
    // jsdom has no modal dialogs, and an app's tests there must still be able to answer.
    if (dialog.showModal) dialog.showModal()
    else dialog.open = true
    decline.focus()
  })
}
