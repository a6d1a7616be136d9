import { inspect, type InspectedTool } from '@webmcp/core/inspect'
import { createCallLog } from './call-log.js'
import { isReadOnly } from './format.js'
import { createOriginTrialView } from './origin-trial-view.js'
import { createPageView } from './page-view.js'
import { mountPanel } from './panel.js'
import { createToolList } from './tool-list.js'

export interface InspectorOptions {
  /**
   * `false` starts with a button that opens the panel.
   * @default true
   */
  open?: boolean | undefined
}

let unmountCurrent: (() => void) | undefined

/**
 * Adds a panel that lists the page's tools, runs them and logs their calls. It replaces any earlier
 * one, and does nothing on a server. Returns the function that removes it.
 * @example const unmount = mountInspector({ open: false })
 */
export function mountInspector({ open = true }: InspectorOptions = {}): () => void {
  if (!globalThis.document) return () => {}
  unmountCurrent?.()

  const tools = createToolList()
  const log = createCallLog()
  const mounted = new AbortController()
  const page = createPageView(mounted.signal)
  const trial = createOriginTrialView()
  const { count, reveal } = mountPanel(
    [page.node, tools.node, log.node, trial.node],
    open,
    mounted.signal,
  )
  let listed: InspectedTool[] = []
  const inspection = inspect({
    onChange: refresh,
    onSubmit: log.add,
    onCall(call) {
      void log.add(call, isReadOnly(listed.find((tool) => tool.key === call.key)))
      tools.showLastCall(call)
    },
  })
  let isListing = false
  let isStale = false

  /** Only as a form begins to wait, so that the panel can be opened over it again. */
  function revealWaitingForms(earlier: InspectedTool[]) {
    for (const { key, isAwaitingUser, form } of listed) {
      const wasWaiting = earlier.some((tool) => tool.key === key && tool.isAwaitingUser)
      const shown = isAwaitingUser && !wasWaiting && form?.()
      if (shown) reveal([...shown.buttons, shown.element])
    }
  }

  /** One listing at a time, however many changes arrive. */
  async function refresh() {
    isStale = true
    if (isListing) return
    isListing = true
    try {
      while (isStale) {
        isStale = false
        const earlier = listed
        listed = await inspection.list()
        revealWaitingForms(earlier)
        trial.update()
        tools.update(listed)
        page.update(listed.findLast((tool) => tool.readPage)?.readPage)
        count.textContent = String(listed.filter((tool) => tool.status === 'registered').length)
      }
    } finally {
      isListing = false
    }
  }

  void refresh()

  return (unmountCurrent = () => {
    inspection.stop()
    mounted.abort()
  })
}
