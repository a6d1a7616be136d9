import { createForm } from './form-store.js'
import { formHook } from './form.js'
import { scopeComponent } from './scope.js'
import { createCloseTool, createList, createTool } from './stores.js'
import { listHook, toolHook } from './tools.js'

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
} from '@webmcp/core'
export type * from './types.js'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export { defineTool } from './tools.js'

/**
 * Offers a tool to agents while the component is on screen, or while the current scope lasts.
 * Every option that is not a callback may be a ref or a getter.
 * @example useWebMCP({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos })
 */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/**
 * Offers each tool of a list while the component is on screen, or while the current scope lasts.
 * Entries are matched by name, and take what `useWebMCP` takes.
 * @example
 * useWebMCPTools(() =>
 *   reports.map(({ name, title, run }) => ({ name, description: title, execute: run })),
 * )
 */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/**
 * Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children.
 * @example <WebMCPScope :enabled="isAdmin"><slot /></WebMCPScope>
 */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)

/**
 * Makes a form a tool, and handles its submits for people and agents alike. `form` is a template
 * ref to a `<form>`, or to a component whose root is one.
 * @example
 * useWebMCPForm(form, { name: 'send', description: 'Sends a message.', execute: sendMessage })
 */
export const useWebMCPForm = /* @__PURE__ */ formHook(createForm)
