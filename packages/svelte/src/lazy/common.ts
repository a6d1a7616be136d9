export {
  addMiddleware,
  defineTool,
  describePage,
  followScreen,
  observeCalls,
  pinned,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core/lazy'
export { useWebMCPContext } from '../context.js'
export { useWebMCPPending } from '../pending.js'
