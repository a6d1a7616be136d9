import type { CreateStore, Lifecycle } from '@webmcp/core'
import { createToolListStore, createToolStore } from '@webmcp/core/lazy'
import { SvelteSet } from 'svelte/reactivity'
import { listHook, toolAction, toolAttachment, toolHook } from './tools.js'

export {
  addMiddleware,
  defineTool,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { WebMCPScope } from './scope.js'
export { useWebMCPPending } from './tools.js'
export type * from './types.js'

/** Svelte follows only what is read, and a stand-in reads no schema. So the real store gets an update. */
function updatingOnLoad<Options, Made extends Lifecycle<Options>>(
  create: CreateStore<Options, Made>,
): CreateStore<Options, Made> {
  return (options, commit, follow) => {
    const loads = new SvelteSet()
    const store = create(options, commit, follow, () => loads.add(true))
    function update(next: Options) {
      loads.has(true)
      store.update(next)
    }
    return { ...store, update }
  }
}

const createLazyTool = /* @__PURE__ */ updatingOnLoad(createToolStore)

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createLazyTool)

/** As the main entry's `webmcp`, but the rest loads only once something could call the tool. */
export const webmcp = /* @__PURE__ */ toolAction(createLazyTool)

/** As the main entry's `attachTool`, but the rest loads only once something could call the tool. */
export const attachTool = /* @__PURE__ */ toolAttachment(webmcp)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(
  /* @__PURE__ */ updatingOnLoad(createToolListStore),
)
