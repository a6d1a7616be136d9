export {
  addMiddleware,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { defineTool } from './define-tool.js'
export { useWebMCP } from './use-lazy-webmcp.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
export { WebMCPScope } from './webmcp-scope.js'
