'use client'

export {
  addMiddleware,
  defineTool,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { WebMCPScope } from './scope.js'
export { useWebMCP } from './use-lazy-webmcp.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
