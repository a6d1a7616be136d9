import { startUntil } from '../tool/lifetime.js'
import type { createTool as createEagerTool } from '../tool/store.js'
import type { ToolOptions } from '../tool/types.js'
import { createLazyEntry } from './entry.js'
import { createLazyStore } from './store.js'

export const entry = /* @__PURE__ */ createLazyEntry(() => import('./rest.js'))

function createAnyTool(options: ToolOptions & { signal?: AbortSignal | undefined }) {
  const tool = createLazyStore(entry, options, (rest, newest) => rest.createToolStore(newest))
  return startUntil(options.signal, tool)
}

/** As the main entry's `createTool`, but the rest loads only once something could call the tool. */
export const createTool = createAnyTool as unknown as typeof createEagerTool
