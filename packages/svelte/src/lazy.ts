import type { Lifecycle } from '@webmcp/core'
import { lazyStore } from '@webmcp/core/lazy'
import { SvelteSet } from 'svelte/reactivity'
import { scopeComponent } from './scope.js'
import { listHook, toolAction, toolAttachment, toolHook } from './tools.js'

export {
  addMiddleware,
  defineTool,
  describePage,
  followScreen,
  observeCalls,
  pinned,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export type * from './types.js'

/** Svelte follows only what is read, and a stand-in reads no schema. So the real store gets an update. */
function lazily<Options, Made extends Lifecycle<Options>>(
  load: () => Promise<(options: Options) => Made>,
) {
  const create = lazyStore<Options, undefined, Made>(load)
  return (options: Options): Made => {
    const loads = new SvelteSet()
    const store = create(options, undefined, () => loads.add(true))
    function update(next: Options) {
      loads.has(true)
      store.update(next)
    }
    return { ...store, update }
  }
}

const createTool = /* @__PURE__ */ lazily(async () => (await import('./stores.js')).createTool)
const createList = /* @__PURE__ */ lazily(async () => (await import('./stores.js')).createList)

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/** As the main entry's `webmcp`, but the rest loads only once something could call the tool. */
export const webmcp = /* @__PURE__ */ toolAction(createTool)

/** As the main entry's `attachTool`, but the rest loads only once something could call the tool. */
export const attachTool = /* @__PURE__ */ toolAttachment(webmcp)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/** Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children. */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createTool)
