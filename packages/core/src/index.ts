export { validateToolName } from './definition.js'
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
export type { GivenOptions, ToolArgs } from './inference.js'
export { normalizeResult } from './results.js'
export { createTool, createToolStore } from './store.js'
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
} from './types.js'
