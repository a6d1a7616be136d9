'use client'

import { createList, createTool } from './stores.js'
import { scopeComponent } from './scope.js'
import { listHook, toolHook } from './tools.js'

export {
  addMiddleware,
  defineTool,
  describePage,
  FieldError,
  followScreen,
  observeCalls,
  pinned,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core'
export { useWebMCPAction } from './action.js'
export { useWebMCPForm } from './form.js'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export type * from './types.js'

/**
 * Offers a tool to agents while the component is on screen. Pass plain values and inline closures:
 * there is no dependency array. The component renders again only for state that it reads.
 */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/** Offers each tool of a list while the component is on screen. Entries are matched by name. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/** Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children. */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createTool)
