export type { WebMCPToolAnnotations, WebMCPToolContent, WebMCPToolResponse } from '@webmcp/core'
export { webmcp, type WebMCPOptions } from './webmcp.js'
export { webmcpForm, type WebMCPFormOptions } from './webmcp-form.js'
