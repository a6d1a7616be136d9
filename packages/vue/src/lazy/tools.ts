import { lazyStore } from '@webmcp/core/lazy'
import { scopeComponent } from '../scope.js'
import { listHook, toolHook } from '../tools.js'

const createTool = /* @__PURE__ */ lazyStore(async () => (await import('../stores.js')).createTool)
const createList = /* @__PURE__ */ lazyStore(async () => (await import('../stores.js')).createList)
const createCloseTool = /* @__PURE__ */ lazyStore(
  async () => (await import('../stores.js')).createCloseTool,
)

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/** Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children. */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)
