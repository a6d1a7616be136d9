import { lazyFormStore, lazyStore } from '@webmcp/core/lazy'
import { formHook } from './form.js'
import { scopeComponent } from './scope.js'
import { listHook, toolHook } from './tools.js'
import { veeFormHook } from './vee-form.js'

export {
  addMiddleware,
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
export type { UseWebMCPVeeFormOptions } from './vee-form.js'
export { defineTool } from './tools.js'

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

/** As the main entry's `useWebMCPVeeForm`, but the rest loads only once something could call the form. */
export const useWebMCPVeeForm = /* @__PURE__ */ veeFormHook(createForm)
