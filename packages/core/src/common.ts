// What the main and the lazy entry both export. None of it reaches the code that serves agents.
// Adapters import it as `@webmcp/core/common` in the files that their lazy entries share: esbuild
// would give every visitor all that the main entry names.
export { FieldError } from './forms/field-error.js'
export { bindFormLibrary } from './forms/bind-library.js'
export { requireConfirmation } from './middleware/confirmation.js'
export { withTimeout } from './middleware/timeout.js'
export { addMiddleware } from './page/middleware.js'
export { observeCalls } from './page/observers.js'
export { createPendingStore, waitForToolsUntil } from './page/pending.js'
export { holdAnswers } from './page/waits.js'
export { createPageContext, createPageContextStore } from './sight/contexts.js'
export { pinned } from './sight/pinned.js'
export { defineTool } from './tool/define-tool.js'
export { inScope } from './tool/in-scope.js'
export { createScopeStore } from './tool/scope.js'

export type { FieldIssue } from './forms/field-error.js'
export type {
  FormArgs,
  FormCallbacks,
  FormContext,
  FormLibrary,
  FormOptions,
  FormSettings,
  FormState,
  FormStore,
  FormTool,
  LibraryFormOptions,
  OfferFormsOptions,
  SchemaFor,
} from './forms/types.js'
export type { PageLoadOptions } from './loads/types.js'
export type { ConfirmationOptions, ConfirmationQuestion } from './middleware/confirmation.js'
export type { DescribePageOptions, PageContext, PageContextOptions } from './sight/types.js'
export type { ToolDefinition } from './tool/define-tool.js'
export type {
  CallSource,
  CallTool,
  Commit,
  EndedCall,
  Follow,
  Middleware,
  MiddlewareList,
  ResultFormat,
  ToolCall,
  ToolContext,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from './types/call.js'
export type { Pinned } from './types/pin.js'
export type { GivenOptions, ToolArgs } from './types/inference.js'
export type { ClosableDialog, ElementSource, Scope, ScopeOptions } from './types/scope.js'
export type { CreateStore, Lifecycle, Store, ToolState, ToolStatus } from './types/store.js'
export type {
  AnyTool,
  InlineToolList,
  Tool,
  ToolCallbacks,
  ToolList,
  ToolOptions,
  ToolSettings,
} from './types/tool.js'
