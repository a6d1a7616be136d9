export type { WebMCPToolAnnotations, WebMCPToolContent, WebMCPToolResponse } from '@webmcp/core'
export type {
  ModelContext,
  UseWebMCPFormOptions,
  UseWebMCPFormReturn,
  UseWebMCPOptions,
  UseWebMCPReturn,
  WebMCPToolDescriptor,
} from './types.js'
export { useWebMCP } from './use-webmcp.js'
export { useWebMCPForm } from './use-webmcp-form.js'
