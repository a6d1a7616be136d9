'use client'

import { actionHook } from './action.js'
import { createForm } from './form-store.js'
import { formHook } from './form.js'
import { scopeComponent } from './scope.js'
import { createCloseTool, createList, createTool } from './stores.js'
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
} from '@webmcp/core'
export { useWebMCPContext } from './context.js'
export { useWebMCPPending } from './pending.js'
export type * from './types.js'

/**
 * Offers a tool to agents while the component is on screen. Pass plain values and inline closures:
 * there is no dependency array. The component renders again only for state that it reads.
 * @example useWebMCP({ name: 'list_todos', description: 'Lists the to-dos.', execute: listTodos })
 */
export const useWebMCP = /* @__PURE__ */ toolHook(createTool)

/**
 * Offers each tool of a list while the component is on screen. Entries are matched by name.
 * @example
 * useWebMCPTools(reports.map(({ name, title, run }) => ({ name, description: title, execute: run })))
 */
export const useWebMCPTools = /* @__PURE__ */ listHook(createList)

/**
 * Governs the tools and forms inside it, as for a permission or a dialog. It renders only its children.
 * @example <WebMCPScope enabled={isAdmin}><Todos /></WebMCPScope>
 */
export const WebMCPScope = /* @__PURE__ */ scopeComponent(createCloseTool)

/**
 * Makes a form a tool, and handles its submits for people and agents alike.
 * @example
 * const { ref } = useWebMCPForm({ name: 'send', description: 'Sends a message.', execute: sendMessage })
 * const view = <form ref={ref}><input name="message" /><button>Send</button></form>
 */
export const useWebMCPForm = /* @__PURE__ */ formHook(createForm)

/**
 * Makes a form with a React 19 action a tool. The agent gets the action's own outcome.
 * @example
 * const { ref, action } = useWebMCPAction(saveProfile, { name: 'save', description: 'Saves.' })
 * const [state, formAction] = useActionState(action, {})
 */
export const useWebMCPAction = /* @__PURE__ */ actionHook(createForm)
