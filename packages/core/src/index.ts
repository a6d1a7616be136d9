// Values come through `export *`, which esbuild looks past. A named re-export here would make it put
// the whole call path beside any light import, and so undo the lazy entries.
export * from './exports/heavy.js'
export * from './exports/light.js'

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
export type { FieldIssue } from './forms/field-error.js'
export type { FormLibrary, LibraryFormOptions } from './forms/library.js'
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
export type { ConfirmationOptions, ConfirmationQuestion } from './middleware/confirmation.js'
export type { Scope, ScopeOptions } from './tool/enclosure.js'
export type { GivenOptions, ToolArgs } from './tool/inference.js'
export type { ToolDefinition } from './tool/define.js'
export type { InlineToolList, ToolList } from './tool/list.js'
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
