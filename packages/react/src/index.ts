'use client'

export type { WebMCPToolAnnotations, WebMCPToolContent, WebMCPToolResponse } from '@webmcp/core'
export { useWebMCP, type UseWebMCPOptions, type UseWebMCPReturn } from './use-webmcp.js'
export {
  useWebMCPForm,
  type UseWebMCPFormOptions,
  type UseWebMCPFormReturn,
} from './use-webmcp-form.js'
