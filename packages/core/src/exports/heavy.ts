// What only the main entry exports.
export { normalizeResult } from '../call/results.js'
export { FieldError } from '../forms/field-error.js'
export { bindFormLibrary } from '../forms/library.js'
export { createFormStore, createFormTool } from '../forms/store.js'
export { validateToolName } from '../tool/definition.js'
export { createToolListStore, createTools, inScope } from '../tool/list.js'
export { createTool, createToolStore } from '../tool/store.js'
