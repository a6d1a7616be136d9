// The small parts that only the main entry exports.
export { normalizeResult } from '../call/results.js'
export { validateToolName } from '../tool/definition.js'
