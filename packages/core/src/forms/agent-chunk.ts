// The chunk that checks, fills and reads a form. Visitors without an agent never download it.
export { AgentCall } from './agent-call.js'
export { readForm } from './describe/read-form.js'
export { checkCall } from './fill/check-arguments.js'
export { callAsItIs } from './submit/as-it-is.js'
export { callWithExecute } from './submit/with-execute.js'
