'use client'

import { createToolListStore, createToolStore } from '@webmcp/core/lazy'
import { listHook, toolHook } from './tools.js'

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

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createToolStore)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createToolListStore)
