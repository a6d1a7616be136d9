'use client'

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
export { WebMCPScope, type WebMCPScopeProps } from './scope.js'
export { useWebMCP, type UseWebMCPOptions, type UseWebMCPReturn } from './use-webmcp.js'
export {
  useWebMCPAction,
  type UseWebMCPActionOptions,
  type UseWebMCPActionReturn,
} from './use-webmcp-action.js'
export {
  useWebMCPForm,
  type UseWebMCPFormOptions,
  type UseWebMCPFormReturn,
} from './use-webmcp-form.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
export { useWebMCPTools } from './use-webmcp-tools.js'
