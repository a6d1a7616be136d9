// The types that the main and the lazy entry both export.
export type {
  AnyTool,
  ConfirmationQuestion,
  DescribePageOptions,
  EndedCall,
  FollowRequestsOptions,
  Middleware,
  OfferFormsOptions,
  PageContextOptions as UseWebMCPContextOptions,
  ToolCall,
  ToolDefinition,
  ToolOptions as UseWebMCPOptions,
  WebMCPToolAnnotations,
  WebMCPToolContent,
  WebMCPToolResponse,
} from '@webmcp/core'
export type { UseWebMCPActionOptions, UseWebMCPActionReturn } from './action.js'
export type { UseWebMCPFormOptions, UseWebMCPFormReturn } from './form.js'
export type { WebMCPScopeProps } from './scope.js'
export type { UseWebMCPReturn } from './tools.js'
