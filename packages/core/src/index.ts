export { holdAnswers } from './call/holds.js'
export { addMiddleware, observeCalls } from './call/page.js'
export { createPendingStore, waitForToolsUntil } from './call/pending.js'
export { normalizeResult } from './call/results.js'
export type {
  CallSource,
  Commit,
  EndedCall,
  Follow,
  Middleware,
  MiddlewareList,
  ToolCall,
  ToolContext,
} from './call/types.js'
export { FieldError, type FieldIssue } from './forms/field-error.js'
export { bindFormLibrary, type FormLibrary, type LibraryFormOptions } from './forms/library.js'
export { createFormStore, createFormTool } from './forms/store.js'
export type {
  FormArgs,
  FormCallbacks,
  FormContext,
  FormOptions,
  FormSettings,
  FormState,
  FormStore,
  FormTool,
} from './forms/types.js'
export {
  requireConfirmation,
  type ConfirmationOptions,
  type ConfirmationQuestion,
} from './middleware/confirmation.js'
export { withTimeout } from './middleware/timeout.js'
export { validateToolName } from './tool/definition.js'
export type { Scope, ScopeOptions } from './tool/enclosure.js'
export type { GivenOptions, ToolArgs } from './tool/inference.js'
export {
  createToolListStore,
  createTools,
  defineTool,
  inScope,
  type InlineToolList,
  type ToolDefinition,
  type ToolList,
} from './tool/list.js'
export { createScope, createScopeStore } from './tool/scope.js'
export { createTool, createToolStore } from './tool/store.js'
export type {
  AnyTool,
  CallTool,
  Lifecycle,
  ResultFormat,
  Store,
  Tool,
  ToolCallbacks,
  ToolOptions,
  ToolSettings,
  ToolState,
  ToolStatus,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from './tool/types.js'
