// Calls a tool locally, which takes an agent's road, for the tests of schemas and results.
import { createToolStore } from '@webmcp/core'

export const toolWith = (options) =>
  createToolStore({ name: 'tool', description: 'A tool.', execute: () => 'ran', ...options })

export const answerTo = (execute, options) => toolWith({ execute, ...options }).call()

export const withField = (field, rest) => ({ type: 'object', properties: { field }, ...rest })

/** `{ got }` with what `execute` got, or `{ refusal }` with what the agent read. */
export async function send(inputSchema, args) {
  let outcome
  const execute = (got) => void (outcome = { got })
  const answer = await toolWith({ inputSchema, execute }).call(args)
  return outcome ?? { refusal: answer.content[0].text }
}

export function freeze(value) {
  if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(freeze)
  return value
}
