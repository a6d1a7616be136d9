// The chunk that checks, fills and reads a form. Visitors without an agent never download it.
export { checkCall } from './fill/check-arguments.js'
export { ScriptedCall } from './agent-call.js'
export { readForm } from './describe/read-form.js'
