// What a tool asks of its schemas: to be ready once it is listed, and to check each call.
import type { Definition, ToolSettings } from '../types/tool.js'
import { errorText } from '../values/errors.js'
import { Refusal } from '../values/refusal.js'
import { loadChecker, type Checker } from './chunk.js'
import { standardOf, valueSchemaOf } from './convert.js'
import type { ToolSchema } from './types.js'
import { checkShape, parseArguments, parseResult, type Parse } from './validation.js'

export type Schemas = Pick<
  ToolSettings,
  'inputSchema' | 'outputSchema' | 'validate' | 'resultFormat'
>

export interface CheckedArguments {
  args: unknown
  parseResult?: Parse | undefined
}

/** Why a tool cannot check its calls. */
export interface SchemaProblem {
  error: Error
  /** A schema cannot work. Otherwise the chunk did not load, and a later call may yet get it. */
  isFinal: boolean
}

/** Hears how each attempt to compile the schemas ended. */
type OnCompiled = (problem?: SchemaProblem) => void

type Pair = [input: ToolSchema | undefined, output: ToolSchema | undefined]

function schemasOf(
  { inputSchema, outputSchema, resultFormat }: Schemas,
  definition: Definition,
): Pair {
  const pair = (side: ToolSchema['side'], written?: object | null, json?: object) =>
    written && json ? { side, written, json } : undefined
  return [
    pair('input', inputSchema, definition.inputSchema),
    pair('output', outputSchema, valueSchemaOf(definition.outputSchema, resultFormat)),
  ]
}

/** Resolves to the checker, unless every schema has a library to check it. */
async function compile(schemas: Pair, onCompiled: OnCompiled) {
  const plain = schemas.filter((schema) => schema && !standardOf(schema.written)?.validate)
  let checker: Checker | undefined
  try {
    for (const schema of plain) (checker ??= await loadChecker()).vet(schema!)
  } catch (cause) {
    const reason = checker
      ? errorText(cause)
      : `its validator failed to load. If this lasts, reload the page. ${errorText(cause)}`
    const error = new Refusal(reason)
    onCompiled({ error: checker ? (cause as Error) : error, isFinal: !!checker })
    throw error
  }
  onCompiled()
  return checker
}

/** Fetches the chunk for a tool that a host lists, before a deploy or a lost connection can take it. */
export function preloadSchemas(
  options: Schemas,
  definition: Definition,
  onCompiled: OnCompiled,
): void {
  const schemas = schemasOf(options, definition)
  if (options.validate === false || !schemas.some(Boolean)) return
  loadChecker()
    .then((checker) => checker.afterMount())
    .finally(() => compile(schemas, onCompiled))
    .catch(() => {})
}

/** Rejects with what the caller reads. */
export async function checkArguments(
  options: Schemas,
  definition: Definition,
  input: unknown,
  onCompiled: OnCompiled,
): Promise<CheckedArguments> {
  if (options.validate === false) return { args: input }
  checkShape(input)
  const schemas = schemasOf(options, definition)
  const [inputSchema, outputSchema] = schemas
  // The output schema too, so that a problem with it is known before the action has run.
  const checker = await compile(schemas, onCompiled)
  return {
    args: inputSchema ? await parseArguments(inputSchema, input, checker) : input,
    parseResult: outputSchema && ((result) => parseResult(outputSchema, result, checker)),
  }
}
