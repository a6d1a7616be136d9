// The chunk that checks, fills and reads a form. Visitors without an agent never download it.
export { checkCall } from './arguments.js'
export { ScriptedCall } from './call.js'
export { readForm } from './read-form.js'
