export { validateToolName } from './tool/definition.js'
export { createFormStore, createFormTool } from './forms/store.js'
export type {
  FormCallbacks,
  FormContext,
  FormOptions,
  FormSettings,
  FormState,
  FormStore,
  FormTool,
} from './forms/types.js'
export type { GivenOptions, ToolArgs } from './tool/inference.js'
export { normalizeResult } from './call/results.js'
export { createTool, createToolStore } from './tool/store.js'
export type {
  CallTool,
  Commit,
  ResultFormat,
  Store,
  Tool,
  ToolCallbacks,
  ToolContext,
  ToolOptions,
  ToolSettings,
  ToolState,
  ToolStatus,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from './tool/types.js'
