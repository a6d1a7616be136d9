// The two ends of the app's own code: running `execute`, and making an answer of what it gave.
import type { Parse } from '../schema/validation.js'
import type { ResultFormat } from '../tool/types.js'
import { isError } from './errors.js'
import { errorResult, isFailure, successResult } from './results.js'

export interface Action {
  execute(args: unknown, context: unknown): unknown
  formatOutput?: { method(result: unknown, args: unknown): unknown }['method'] | undefined
  resultFormat?: ResultFormat | undefined
  outputSchema?: object | undefined
}

/** The error results that were returned, by the error that stands for each. */
const errorResults = new WeakMap<object, unknown>()

export function formatOf({ resultFormat, outputSchema }: Action): ResultFormat {
  return resultFormat ?? (outputSchema ? 'json' : 'mcp')
}

/** Starts `execute` at once. Resolves to what it returned, unless that is an `Error`. */
export async function execute(action: Action, args: unknown, context: object): Promise<unknown> {
  const result = await action.execute(args, context)
  if (isError(result)) throw result
  return result
}

/** Resolves to the error that `result` stands for, if it is a failure that was returned. */
export async function errorIn(result: unknown): Promise<Error | undefined> {
  if (isError(result)) return result
  if (!isFailure(result)) return
  const { content } = result as { content: { text?: string }[] }
  const error = new Error(content.map((block) => block.text).join('\n'), { cause: result })
  errorResults.set(error, successResult(result, 'mcp'))
  return error
}

/** The answer for a failure that keeps its own text. */
export function failureAnswer(error: unknown): unknown {
  return errorResults.get(error as object) ?? errorResult(error)
}

/** Resolves to the agent's answer for a success. The pipeline adds to a rejection that the tool ran. */
export async function toAnswer(
  action: Action,
  result: unknown,
  args: unknown,
  parseResult: Parse | undefined,
): Promise<unknown> {
  if (action.formatOutput) {
    result = await action.formatOutput(result, args)
    const error = await errorIn(result)
    if (error) throw error
  }
  return successResult(parseResult ? await parseResult(result) : result, formatOf(action))
}
