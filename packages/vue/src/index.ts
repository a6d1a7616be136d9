export {
  addMiddleware,
  FieldError,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core'
export type {
  ConfirmationQuestion,
  EndedCall,
  Middleware,
  ToolCall,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from '@webmcp/core'
export { defineTool } from './define-tool.js'
export type {
  AnyTool,
  ModelContext,
  ToolDefinition,
  UseWebMCPFormOptions,
  UseWebMCPFormReturn,
  UseWebMCPOptions,
  UseWebMCPReturn,
  WebMCPToolDescriptor,
} from './types.js'
export { useWebMCP } from './use-webmcp.js'
export { useWebMCPForm } from './use-webmcp-form.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
export { useWebMCPTools } from './use-webmcp-tools.js'
export { WebMCPScope, type WebMCPScopeProps } from './webmcp-scope.js'
