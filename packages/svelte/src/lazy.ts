export {
  addMiddleware,
  defineTool,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { attachTool, webmcp } from './lazy/action.js'
export { useWebMCP } from './lazy/use-webmcp.js'
export { useWebMCPPending } from './use-webmcp-pending.js'
export { WebMCPScope } from './webmcp-scope.js'
