export type { FieldIssue } from '../forms/field-error.js'
export type {
  FormArgs,
  FormCallbacks,
  FormContext,
  FormEngine,
  FormLibrary,
  FormOptions,
  FormSettings,
  FormState,
  FormStore,
  FormTool,
  LibraryFormOptions,
  SchemaFor,
} from '../forms/types.js'
export type { ConfirmationOptions, ConfirmationQuestion } from '../middleware/confirmation.js'
export type { DescribePageOptions, PageContext, PageContextOptions } from '../sight/types.js'
export type { ToolDefinition } from '../tool/define-tool.js'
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
} from '../types/call.js'
export type { Pinned } from '../types/pin.js'
export type { GivenOptions, ToolArgs } from '../types/inference.js'
export type { ClosableDialog, ElementSource, Scope, ScopeOptions } from '../types/scope.js'
export type { CreateStore, Lifecycle, Store, ToolState, ToolStatus } from '../types/store.js'
export type {
  AnyTool,
  InlineToolList,
  Tool,
  ToolCallbacks,
  ToolList,
  ToolOptions,
  ToolSettings,
} from '../types/tool.js'
