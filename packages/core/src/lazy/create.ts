import type { createScope as createMainScope } from '../tool/create-scope.js'
import type * as main from '../tool/create.js'
import type { createTools as createMainTools } from '../tool/list.js'
import { createScopeStore } from '../tool/scope.js'
import { startUntil } from '../tool/signal.js'
import type { StopOption } from '../types/store.js'
import type { Tool, ToolList, ToolOptions } from '../types/tool.js'
import { lazyStore } from './store.js'

const createToolStore = /* @__PURE__ */ lazyStore<ToolOptions, undefined, Tool>(
  async () => (await import('./rest.js')).createToolStore,
)
const createListStore = /* @__PURE__ */ lazyStore(
  async () => (await import('./rest.js')).createToolListStore,
)
const createCloseTool = /* @__PURE__ */ lazyStore(
  async () => (await import('./rest.js')).createCloseToolStore,
)

/** As the main entry's `createTool`, but the rest loads only once something could call the tool. */
export const createTool = ((options: ToolOptions & StopOption) =>
  startUntil(
    options.signal,
    createToolStore(options, undefined),
  )) as unknown as typeof main.createTool

/** As the main entry's `createTools`, but the rest loads only once something could call a tool. */
export const createTools = ((list: ToolList, options?: StopOption) =>
  startUntil(options?.signal, createListStore(list, undefined))) as typeof createMainTools

/** As the main entry's `createScope`, but its `close_dialog` is a lazy tool. */
export const createScope: typeof createMainScope = (options = {}) =>
  startUntil(
    options.signal,
    createScopeStore(options, (dialog) => createCloseTool(dialog, undefined)),
  )
