'use client'

import { lazyFormStore, lazyStore } from '@webmcp/core/lazy'
import { actionHook } from './action.js'
import { formHook } from './form.js'
import { hookFormHook } from './hook-form.js'
import { scopeComponent } from './scope.js'
import { listHook, toolHook } from './tools.js'

export {
  addMiddleware,
  defineTool,
  describePage,
  FieldError,
  followRequests,
  followScreen,
  observeCalls,
  offerForms,
  offerLinks,
  pinned,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export type * from './types.js'
export type { LibraryFormOptions as UseWebMCPHookFormOptions } from '@webmcp/core'

const createTool = /* @__PURE__ */ lazyStore(async () => (await import('./stores.js')).createTool)
const createList = /* @__PURE__ */ lazyStore(async () => (await import('./stores.js')).createList)
const createCloseTool = /* @__PURE__ */ lazyStore(
  async () => (await import('./stores.js')).createCloseTool,
)

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/** Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children. */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)

const createForm = /* @__PURE__ */ lazyFormStore(
  async () => (await import('./form-store.js')).createForm,
)

/** As the main entry's `useWebMCPForm`, but the rest loads only once something could call the form. */
export const useWebMCPForm = /* @__PURE__ */ formHook(createForm)

/** As the main entry's `useWebMCPAction`, but the rest loads only once something could call the form. */
export const useWebMCPAction = /* @__PURE__ */ actionHook(createForm)

/** As the main entry's `useWebMCPHookForm`, but the rest loads only once something could call the form. */
export const useWebMCPHookForm = /* @__PURE__ */ hookFormHook(createForm)
