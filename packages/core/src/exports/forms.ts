// What a lazy form's binding needs. None of it reaches the code that serves agents.
export { FieldError } from '../forms/field-error.js'
export { bindFormLibrary } from '../forms/library.js'
