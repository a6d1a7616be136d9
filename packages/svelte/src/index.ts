import { createForm } from './form-store.js'
import { formAction, formAttachment } from './form.js'
import { scopeComponent } from './scope.js'
import { createCloseTool, createList, createTool } from './stores.js'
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
} from '@webmcp/core'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export type * from './types.js'

/**
 * Offers a tool to agents while the component is on screen. In a module it is offered until
 * `stop()`, or until the `$effect.root` around it ends.
 * @example
 * useWebMCP(() => ({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos }))
 */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/**
 * Offers a tool to agents while the element is on screen: `<section use:webmcp={options}>`.
 * @example <ul use:webmcp={{ name: 'list', description: 'Lists.', execute: listTodos }}></ul>
 */
export const webmcp = /* @__PURE__ */ toolAction(createTool)

/**
 * Offers a tool while the element is on screen: `<section {@attach attachTool(() => options)}>`.
 * @example
 * <ul {@attach attachTool(() => ({ name: 'list', description: 'Lists.', execute: listTodos }))}></ul>
 */
export const attachTool = /* @__PURE__ */ toolAttachment(webmcp)

/**
 * Offers each tool of a list for as long as `useWebMCP` would. Entries are matched by name.
 * @example
 * useWebMCPTools(() =>
 *   reports.map(({ name, title, run }) => ({ name, description: title, execute: run })),
 * )
 */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/**
 * Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children.
 * @example <WebMCPScope enabled={isAdmin}>{@render children()}</WebMCPScope>
 */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)

/**
 * Makes a form a tool, and handles its submits for people and agents alike.
 * @example
 * <form use:webmcpForm={{ name: 'send', description: 'Sends.', execute: sendMessage }}></form>
 */
export const webmcpForm = /* @__PURE__ */ formAction(createForm)

/**
 * Makes a form a tool, and handles its submits: `<form {@attach attachForm(() => options)}>`.
 * @example
 * <form {@attach attachForm(() => ({ name: 'send', description: 'Sends.', execute: sendMessage }))}></form>
 */
export const attachForm = /* @__PURE__ */ formAttachment(webmcpForm)
