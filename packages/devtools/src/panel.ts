import { element } from './element.js'
import { STYLES } from './styles.js'

/** What happens in the panel must not set off the page's shortcuts, or dismiss its dialogs. */
const PRIVATE_EVENTS = [
  'keydown',
  'keyup',
  'pointerdown',
  'mousedown',
  'click',
  'touchstart',
  'touchmove',
  'wheel',
  'focusin',
  'focusout',
]

/** Whether `cover`, which is in the lower right of the window, hides the middle of `control`. */
function hides(cover: Element, control: Element): boolean {
  const { left, top } = cover.getBoundingClientRect()
  const { x, y, width, height } = control.getBoundingClientRect()
  const isAbove = !!control.closest('dialog:modal')
  return cover.checkVisibility() && !isAbove && x + width / 2 > left && y + height / 2 > top
}

/** The frame around `sections`, and the button that opens it. It is on the page until `signal` aborts. */
export function mountPanel(sections: HTMLElement[], isOpen: boolean, signal: AbortSignal) {
  const count = element('span', { className: 'count' })
  const launcher = element('button', { className: 'launcher' }, 'WebMCP tools', count)
  const close = element('button', { ariaLabel: 'Close the inspector' }, 'Close')
  const panel = element(
    'aside',
    { ariaLabel: 'WebMCP inspector' },
    element('header', {}, element('h2', {}, 'WebMCP tools'), close),
    element('div', { className: 'scroll' }, ...sections),
  )

  const host = document.createElement('webmcp-inspector')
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
    return open ? close : launcher
  }

  /** Nobody may press Enter on a control that they cannot see. */
  function uncover(control: EventTarget | undefined) {
    // Apps also focus headings and whole regions, which take no input.
    const isControl = control instanceof HTMLElement && control.tabIndex >= 0
    if (isControl && control.matches(':focus') && hides(panel, control)) {
      setOpen(false)
      // The page may have made room for the panel, and moves as it closes.
      control.scrollIntoView({ block: 'nearest' })
    }
    launcher.classList.toggle('faded', isControl && hides(launcher, control))
  }

  launcher.addEventListener('click', () => setOpen(true).focus())
  close.addEventListener('click', () => setOpen(false).focus())
  panel.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') setOpen(false).focus()
  })
  for (const type of PRIVATE_EVENTS) {
    host.addEventListener(type, (event) => event.stopPropagation(), { passive: true })
  }

  const page = document.documentElement
  page.addEventListener(
    'focusin',
    (event) => {
      const control = event.target === host ? undefined : event.composedPath()[0]
      // By then the browser has scrolled to it.
      requestAnimationFrame(() => uncover(control))
    },
    { capture: true, signal },
  )
  // A dialog's focus trap listens on the document, and would take the focus back.
  page.addEventListener(
    'focusout',
    (event) => {
      if (event.relatedTarget === host) event.stopPropagation()
    },
    { signal },
  )

  setOpen(isOpen)
  // Outside the body, which some frameworks render whole.
  page.append(host)
  signal.addEventListener('abort', () => host.remove())
  return { count }
}
