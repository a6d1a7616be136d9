// What the main and the lazy entry both export. None of it reaches the call path.
export { requireConfirmation } from '../middleware/confirmation.js'
export { withTimeout } from '../middleware/timeout.js'
export { addMiddleware } from '../page/middleware.js'
export { observeCalls } from '../page/observers.js'
export { createPendingStore, waitForToolsUntil } from '../page/pending.js'
export { defineTool } from '../tool/define-tool.js'
export { createScopeStore } from '../tool/scope.js'
