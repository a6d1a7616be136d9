// Keeps the inspector within reach while the page has a modal dialog open.
import { controlsIn } from './controls.js'

const DIALOGS = '[role=dialog], [role=alertdialog], [aria-modal=true]'

const closestTo = (event: Event, selector: string) =>
  event.composedPath().find((node): node is Element => (node as Element).matches?.(selector))

/**
 * `showModal()` makes all that is outside its dialog inert, so `host` moves into the dialog that is
 * in front, and out again when that closes. `onMove` hears of each move.
 */
export function followNativeModals(host: HTMLElement, onMove: () => void, signal: AbortSignal) {
  const page = document.documentElement
  /** In the order in which they opened. */
  let modals: Element[] = [...document.querySelectorAll('dialog:modal')]
  /** What in the inspector had the focus, unless the person has since gone back to the page. */
  let focused: HTMLElement | undefined

  function move() {
    modals = modals.filter((modal) => modal.matches(':modal'))
    // Otherwise outside the body, which some frameworks render whole.
    const parent = modals.at(-1) ?? page
    if (host.parentNode === parent) return
    const scroller = host.shadowRoot!.querySelector('.scroll')!
    const { scrollTop } = scroller
    parent.append(host)
    // In the top layer, the dialog's `overflow` and `transform` do not apply to it.
    host.popover = parent === page ? null : 'manual'
    if (host.popover) host.showPopover()
    scroller.scrollTop = scrollTop
    // The browser could not give the focus back to an element inside the dialog that it closed.
    const active = document.activeElement
    if (active === document.body || !active?.checkVisibility()) focused?.focus()
    onMove()
  }

  // A dialog takes the focus as it opens, which also shows those in shadow roots.
  function onFocus(event: Event) {
    const modal = closestTo(event, 'dialog:modal')
    if (event.composedPath().includes(host.shadowRoot!))
      focused = event.composedPath()[0] as HTMLElement
    else if (!modal) focused = undefined
    if (!modal || modals.includes(modal)) return
    modals.push(modal)
    observer.observe(modal, { attributeFilter: ['open'] })
    move()
  }

  const observer = new MutationObserver(move)
  observer.observe(page, { subtree: true, childList: true, attributeFilter: ['open'] })
  addEventListener('focusin', onFocus, { capture: true, signal })
  // The window hears nothing of a move of the focus within a shadow root.
  host.shadowRoot!.addEventListener('focusin', onFocus)
  signal.addEventListener('abort', () => observer.disconnect())
  move()
}

/**
 * A scripted dialog sends Tab from its last control round to its first. `enter` makes the inspector
 * a stop on that round. Libraries do it at different moments, but all before the key comes up.
 */
export function joinFocusTraps(host: HTMLElement, enter: () => void, signal: AbortSignal) {
  let from: Element | undefined

  function onKeyDown(event: KeyboardEvent) {
    const isForward = event.key === 'Tab' && !event.shiftKey && !event.composedPath().includes(host)
    from = isForward ? (event.composedPath()[0] as Element) : undefined
  }

  function onKeyUp(event: KeyboardEvent) {
    const dialog = closestTo(event, DIALOGS)
    const to = event.composedPath()[0] as Element
    if (event.key !== 'Tab' || !from || !dialog?.contains(from)) return
    // Where there are other controls, one that keeps the focus has its own use for Tab.
    const hasWrapped =
      to === from
        ? controlsIn(dialog, host).every((control) => control.contains(to))
        : from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_PRECEDING
    if (hasWrapped) enter()
  }

  addEventListener('keydown', onKeyDown, { capture: true, signal })
  addEventListener('keyup', onKeyUp, { capture: true, signal })
  // A trap listens on the document, and would take the focus back.
  document.documentElement.addEventListener(
    'focusout',
    (event) => {
      if (event.relatedTarget === host) event.stopPropagation()
    },
    { signal },
  )
}

/** The `clip-path` that lets `dialog` show through `panel`, as if it lay on top. */
export function cutOut(dialog: Element, panel: Element): string {
  const { x, y, width, height } = dialog.getBoundingClientRect()
  const outer = panel.getBoundingClientRect()
  const whole = `M0 0h${outer.width}v${outer.height}H0z`
  return `path(evenodd, "${whole} M${x - outer.x} ${y - outer.y}h${width}v${height}h${-width}z")`
}
