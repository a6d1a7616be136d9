export {
  addMiddleware,
  defineTool,
  FieldError,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core'
export type {
  AnyTool,
  ConfirmationQuestion,
  EndedCall,
  Middleware,
  ToolCall,
  ToolDefinition,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from '@webmcp/core'
export { attachForm, attachTool } from './attachments.js'
export type { UseWebMCPReturn } from './binding.js'
export { useWebMCP, type UseWebMCPOptions } from './use-webmcp.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
export { useWebMCPTools } from './use-webmcp-tools.js'
export { webmcp, type WebMCPOptions } from './webmcp.js'
export { webmcpForm, type WebMCPFormOptions } from './webmcp-form.js'
export { WebMCPScope, type WebMCPScopeProps } from './webmcp-scope.js'
