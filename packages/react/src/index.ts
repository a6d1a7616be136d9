'use client'

import { createToolListStore, createToolStore } from '@webmcp/core'
import { listHook, toolHook } from './tools.js'

export {
  addMiddleware,
  defineTool,
  FieldError,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core'
export { useWebMCPAction } from './action.js'
export { useWebMCPForm } from './form.js'
export { WebMCPScope } from './scope.js'
export { useWebMCPPending } from './tools.js'
export type * from './types.js'

/**
 * Offers a tool to agents while the component is on screen. Pass plain values and inline closures:
 * there is no dependency array. The component renders again only for state that it reads.
 */
export const useWebMCP = /* @__PURE__ */ toolHook(createToolStore)

/** Offers each tool of a list while the component is on screen. Entries are matched by name. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createToolListStore)
