import type { CreateStore, Lifecycle } from '@webmcp/core'
import { createToolListStore, createToolStore } from '@webmcp/core/lazy'
import { shallowRef } from 'vue'
import { listHook, toolHook } from './tools.js'

export {
  addMiddleware,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export type * from './types.js'
export { WebMCPScope } from './scope.js'
export { defineTool, useWebMCPPending } from './tools.js'

/** Vue follows only what is read, and a stand-in reads no schema. So the real store gets an update. */
function updatingOnLoad<Options, Made extends Lifecycle<Options>>(
  create: CreateStore<Options, Made>,
): CreateStore<Options, Made> {
  return (options, commit, follow) => {
    const isLoaded = shallowRef(false)
    const store = create(options, commit, follow, () => (isLoaded.value = true))
    function update(next: Options) {
      void isLoaded.value
      store.update(next)
    }
    return { ...store, update }
  }
}

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(/* @__PURE__ */ updatingOnLoad(createToolStore))

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(
  /* @__PURE__ */ updatingOnLoad(createToolListStore),
)
