import type { ToolOptions, ToolState } from '@webmcp/core'
import { createLazyEntry } from '@webmcp/core/lazy'
import type { bindTool } from './bind-tool.js'
import type { SetCounts } from './renders.js'
import { useScoped } from './scope-context.js'
import { useBinding } from './use-binding.js'
import type { useWebMCP as useEagerWebMCP, UseWebMCPReturn } from './use-webmcp.js'

type Bound = Omit<ReturnType<typeof bindTool>, 'made'>

export const entry = /* @__PURE__ */ createLazyEntry(() => import('./bind-tool.js'))

/** Hands over to the real binding once the rest has loaded. */
function bindStandIn(options: ToolOptions, setCounts: SetCounts): Bound {
  let real: ReturnType<typeof bindTool> | undefined
  let unmount: (() => void) | undefined
  let isMounted = false

  const standIn = entry.standIn(
    () => options,
    (rest) => {
      if (!isMounted) return
      real = rest.bindTool(options, setCounts, standIn.call)
      unmount = real.mount()
      show(standIn.idle)
      return real.made.call
    },
    show,
  )
  let view: UseWebMCPReturn = { ...standIn.idle, call: standIn.call }

  function show(state: ToolState) {
    view = { ...view, ...state }
    setCounts((counts) => ({ ...counts }))
  }

  return {
    read: () => real?.read() ?? view,
    commit(next, counts) {
      options = next
      real?.commit(next, counts)
    },
    mount() {
      isMounted = true
      unmount = real?.mount()
      standIn.start()
      return () => {
        isMounted = false
        standIn.stop()
        unmount?.()
      }
    },
  }
}

function useAnyTool(given: ToolOptions) {
  return useBinding<ToolOptions, Bound>(
    entry.rest?.bindTool ?? bindStandIn,
    useScoped(given),
  ).read()
}

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = useAnyTool as typeof useEagerWebMCP
