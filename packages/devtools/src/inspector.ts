import { inspect } from '@webmcp/core/inspect'
import { createCallLog } from './call-log.js'
import { element } from './element.js'
import { STYLES } from './styles.js'
import { createToolList } from './tool-list.js'

export interface InspectorOptions {
  /**
   * `false` starts with a button that opens the panel.
   * @default true
   */
  open?: boolean | undefined
}

let unmountCurrent: (() => void) | undefined

function createPanel(sections: HTMLElement[], isOpen: boolean) {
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
  launcher.addEventListener('click', () => setOpen(true).focus())
  close.addEventListener('click', () => setOpen(false).focus())
  panel.addEventListener('keydown', (event) => {
    // What is typed here must not set off the page's shortcuts.
    event.stopPropagation()
    if (event.key === 'Escape') setOpen(false).focus()
  })
  setOpen(isOpen)

  return { host, count }
}

/**
 * Adds a panel that lists the page's tools, runs them and logs their calls. It replaces any earlier
 * one, and does nothing on a server. Returns the function that removes it.
 */
export function mountInspector({ open = true }: InspectorOptions = {}): () => void {
  if (!globalThis.document) return () => {}
  unmountCurrent?.()

  const tools = createToolList()
  const log = createCallLog()
  const { host, count } = createPanel([tools.node, log.node], open)
  const inspection = inspect({ onChange: refresh, onCall: log.add })
  let isListing = false
  let isStale = false

  /** One listing at a time, however many changes arrive. */
  async function refresh() {
    isStale = true
    if (isListing) return
    isListing = true
    try {
      while (isStale) {
        isStale = false
        const listed = await inspection.list()
        tools.update(listed)
        count.textContent = String(listed.filter((tool) => tool.status === 'registered').length)
      }
    } finally {
      isListing = false
    }
  }

  // Outside the body, which some frameworks render whole.
  document.documentElement.append(host)
  void refresh()

  return (unmountCurrent = () => {
    inspection.stop()
    host.remove()
  })
}
