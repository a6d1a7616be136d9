// What the main and the lazy entry both export. None of it reaches the call path.
export { holdAnswers } from '../call/holds.js'
export { addMiddleware, observeCalls } from '../call/page.js'
export { createPendingStore, waitForToolsUntil } from '../call/pending.js'
export { requireConfirmation } from '../middleware/confirmation.js'
export { withTimeout } from '../middleware/timeout.js'
export { defineTool } from '../tool/define.js'
export { createScope, createScopeStore } from '../tool/scope.js'
