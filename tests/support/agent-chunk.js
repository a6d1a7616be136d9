// Vitest compiles a module when it is first imported. On a busy machine, that takes the forms' chunk
// longer than the five seconds that the SDK gives it.
import '../../packages/core/src/forms/agent-chunk.js'
