import { lazyFormStore, lazyStore } from '@webmcp/core/lazy'
import { formAction, formAttachment } from './form.js'
import { updatingOnLoad } from './lifecycle.js'
import { scopeComponent } from './scope.js'
import { listHook, toolAction, toolAttachment, toolHook } from './tools.js'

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

const createTool = /* @__PURE__ */ updatingOnLoad(
  /* @__PURE__ */ lazyStore(async () => (await import('./stores.js')).createTool),
)
const createList = /* @__PURE__ */ updatingOnLoad(
  /* @__PURE__ */ lazyStore(async () => (await import('./stores.js')).createList),
)
const createCloseTool = /* @__PURE__ */ updatingOnLoad(
  /* @__PURE__ */ lazyStore(async () => (await import('./stores.js')).createCloseTool),
)

/** As the main entry's `useWebMCP`, but the rest loads only once something could call the tool. */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/** As the main entry's `webmcp`, but the rest loads only once something could call the tool. */
export const webmcp = /* @__PURE__ */ toolAction(createTool)

/** As the main entry's `attachTool`, but the rest loads only once something could call the tool. */
export const attachTool = /* @__PURE__ */ toolAttachment(webmcp)

/** As the main entry's `useWebMCPTools`, but the rest loads only once something could call a tool. */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/** Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children. */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)

const createForm = /* @__PURE__ */ updatingOnLoad(
  /* @__PURE__ */ lazyFormStore(async () => (await import('./form-store.js')).createForm),
)

/** As the main entry's `webmcpForm`, but the rest loads only once something could call the form. */
export const webmcpForm = /* @__PURE__ */ formAction(createForm)

/** As the main entry's `attachForm`, but the rest loads only once something could call the form. */
export const attachForm = /* @__PURE__ */ formAttachment(webmcpForm)
