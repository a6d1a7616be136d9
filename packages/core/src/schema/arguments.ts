// What a tool asks of its schemas: to be ready once it is listed, and to check each call.
import type { Prepared } from '../call/call.js'
import type { Definition } from '../tool/definition.js'
import type { ToolSettings } from '../tool/types.js'
import { checkShape, loadParser } from './validation.js'

export type Schemas = Pick<ToolSettings, 'inputSchema' | 'outputSchema' | 'validate'>

/** Rejects with what the caller reads. */
export async function checkArguments(
  { inputSchema, outputSchema, validate }: Schemas,
  definition: Definition,
  input: unknown,
): Promise<Prepared> {
  if (validate === false) return { args: input }
  checkShape(input)
  // Both load first, so that a missing validator is known before the action has run.
  const parseArgs = await loadParser(inputSchema, definition.inputSchema)
  const parseResult = await loadParser(outputSchema, definition.outputSchema)
  return { args: parseArgs ? await parseArgs(input) : input, parseResult }
}
