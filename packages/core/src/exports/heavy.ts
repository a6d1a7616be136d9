// What only the main entry exports, or what the lazy one has its own version of.
export { normalizeResult } from '../call/results.js'
export { createFormStore, createFormTool } from '../forms/store.js'
export { FieldError } from '../forms/field-error.js'
export { bindFormLibrary } from '../forms/library.js'
export { createTool, createToolStore } from '../tool/create.js'
export { createScope } from '../tool/create-scope.js'
export { validateToolName } from '../tool/definition.js'
export { createToolListStore, createTools } from '../tool/list.js'
