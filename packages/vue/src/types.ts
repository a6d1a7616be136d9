// The types that the main and the lazy entry both export.
export type {
  ConfirmationQuestion,
  DescribePageOptions,
  EndedCall,
  FollowRequestsOptions,
  Middleware,
  OfferFormsOptions,
  ToolCall,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from '@webmcp/core'
export type { UseWebMCPContextOptions } from './context.js'
export type {
  AnyTool,
  ModelContext,
  ToolDefinition,
  UseWebMCPFormOptions,
  UseWebMCPFormReturn,
  UseWebMCPOptions,
  UseWebMCPReturn,
  WebMCPToolDescriptor,
} from './option-types.js'
export type { WebMCPScopeProps } from './scope.js'
