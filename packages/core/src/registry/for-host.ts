// What a host is given differs in two ways from what the page's own callers get.
import type { Definition, ToolSettings } from '../types/tool.js'

const FAILURE = {
  description: 'The call failed. The text in content says why, and whether the tool ran.',
  type: 'object',
  properties: { isError: { const: true }, content: { type: 'array' } },
  required: ['isError', 'content'],
}

const WITH_NOTES = {
  description: 'The result, with notes on what else happened during the call.',
  type: 'object',
  properties: { _notes: { type: 'array', items: { type: 'string' } } },
  required: ['_notes'],
}

/** An agent may reject an answer that breaks the output schema, and would never read of a failure. */
export function definitionForHost(definition: Definition, options: ToolSettings): Definition {
  // The schema of an MCP result allows for both already.
  if (!definition.outputSchema || options.resultFormat === 'mcp') return definition
  const { $schema, ...own } = definition.outputSchema as Record<string, unknown>
  // With an `$id` of its own, the schema's references keep their meaning.
  const result = JSON.stringify(own).includes('"$ref"') ? { $id: 'result', ...own } : own
  // Some clients reject a root that lacks this type.
  const type = own.type === 'object' ? own.type : undefined
  return { ...definition, outputSchema: { $schema, type, anyOf: [result, FAILURE, WITH_NOTES] } }
}

/**
 * Callers parse an answer as JSON, but Chromium sends a string as it is: "1.10" would become 1.1, and
 * other text an error. Every host makes JSON of a `String` object.
 */
export const answerForHost = (answer: unknown): unknown =>
  typeof answer === 'string' ? Object(answer) : answer
