import { hides, shareIn } from './controls.js'
import { element } from './element.js'
import { placeLauncher } from './launcher.js'
import { cutOut, followNativeModals, joinFocusTraps } from './modal-dialogs.js'
import { STYLES } from './styles.js'

/** What happens in the panel must not set off the page's shortcuts, or dismiss its dialogs. */
const PRIVATE_EVENTS = [
  'keydown',
  'keyup',
  'input',
  'pointerdown',
  'mousedown',
  'click',
  'touchstart',
  'touchmove',
  'wheel',
  'focusin',
  'focusout',
]

/** No event tells of every change of layout. */
const LAYOUT_CHECK_MS = 500

/** The frame around `sections`, and the button that opens it. It is on the page until `signal` aborts. */
export function mountPanel(sections: HTMLElement[], isOpen: boolean, signal: AbortSignal) {
  const count = element('span', { className: 'count' })
  const label = element('span', {}, element('span', { className: 'wide' }, 'WebMCP '), 'tools')
  const launcher = element('button', { className: 'launcher' }, label, count)
  const close = element('button', { ariaLabel: 'Close the inspector' }, 'Close')
  const panel = element(
    'aside',
    { ariaLabel: 'WebMCP inspector' },
    element('header', {}, element('h2', {}, 'WebMCP tools'), close),
    element('div', { className: 'scroll' }, ...sections),
  )

  const host = document.createElement('webmcp-inspector')
  // What it announces is for the developer, and must not reach an agent.
  host.setAttribute('data-webmcp-private', '')
  const root = host.attachShadow({ mode: 'open' })
  // A constructed sheet is allowed under `style-src 'self'`, where a style element is not.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(STYLES)
  root.adoptedStyleSheets = [sheet]
  root.append(launcher, panel)

  function setOpen(open: boolean) {
    panel.hidden = !open
    launcher.hidden = open
    host.toggleAttribute('open', open)
    makeRoom()
    return open ? close : launcher
  }

  function makeRoom() {
    placeLauncher(launcher, host)
    const dialog = host.closest('dialog')
    const focused = root.activeElement?.getBoundingClientRect()
    // The dialog shows through the panel, unless it would hide the control that has the focus.
    const isOnTop = dialog && !(focused && shareIn(dialog.getBoundingClientRect(), focused) > 0.5)
    panel.style.clipPath = isOnTop ? cutOut(dialog, panel) : 'none'
  }

  /** Nobody may press Enter on a control that they cannot see. */
  function uncover(control: EventTarget | undefined) {
    // Apps also focus headings and whole regions, which take no input.
    const isControl = control instanceof HTMLElement && control.tabIndex >= 0
    // A native dialog shows through the panel.
    if (isControl && control.matches(':focus') && !host.popover && hides(panel, control)) {
      setOpen(false)
      // The page may have made room for the panel, and moves as it closes.
      control.scrollIntoView({ block: 'nearest' })
    }
    makeRoom()
  }

  /** Closes the panel if it hides one of `controls`, which the person is asked to use. */
  function reveal(controls: Element[]) {
    const hidden = host.popover ? undefined : controls.find((control) => hides(panel, control))
    if (!hidden) return
    const hadFocus = panel.matches(':focus-within')
    setOpen(false)
    hidden.scrollIntoView({ block: 'nearest' })
    makeRoom()
    if (hadFocus) launcher.focus()
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !event.composedPath().includes(panel)) return
    // The page's dialog would close too.
    event.preventDefault()
    event.stopPropagation()
    setOpen(false).focus()
  }

  let pressed: EventTarget[] = []

  function onFocus(event: FocusEvent) {
    const [control] = event.composedPath()
    // The person sees what they press, and their click would miss if the page moved under it.
    const isPressed = pressed.includes(control!)
    pressed = []
    // By the next frame the browser has scrolled to it.
    if (event.target !== host && !isPressed) requestAnimationFrame(() => uncover(control))
  }

  launcher.addEventListener('click', () => setOpen(true).focus())
  close.addEventListener('click', () => setOpen(false).focus())
  root.addEventListener('focusin', makeRoom)
  for (const type of PRIVATE_EVENTS) {
    host.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
  }

  const early = { capture: true, signal }
  addEventListener('keydown', closeOnEscape, early)
  addEventListener('mousedown', (event) => (pressed = event.composedPath()), early)
  addEventListener('mouseup', () => (pressed = []), early)
  addEventListener('focusin', onFocus, early)
  addEventListener('scrollend', makeRoom, early)
  addEventListener('resize', makeRoom, early)
  const timer = setInterval(makeRoom, LAYOUT_CHECK_MS)

  setOpen(isOpen)
  followNativeModals(host, makeRoom, signal)
  joinFocusTraps(host, () => (panel.hidden ? launcher : close).focus(), signal)
  signal.addEventListener('abort', () => {
    clearInterval(timer)
    host.remove()
  })
  return { count, reveal }
}
