// The two ends of the app's own code: running `execute`, and making an answer of what it gave.
import type { Parse } from '../schema/validation.js'
import type { ResultFormat } from '../tool/types.js'
import { isError } from './errors.js'
import { isFailure, successResult, unusableResult } from './results.js'

export interface Action {
  execute(args: unknown, context: unknown): unknown
  formatOutput?: { method(result: unknown, args: unknown): unknown }['method'] | undefined
  resultFormat?: ResultFormat | undefined
  outputSchema?: object | undefined
}

/** Starts `execute` at once. Resolves to what it returned, unless that is an `Error`. */
export async function execute(action: Action, args: unknown, context: object): Promise<unknown> {
  const result = await action.execute(args, context)
  if (isError(result)) throw result
  return result
}

/** Resolves to the agent's answer for a result, or rejects. */
export async function toAnswer(
  action: Action,
  result: unknown,
  args: unknown,
  parseResult: Parse | undefined,
): Promise<unknown> {
  if (action.formatOutput && !isFailure(result)) result = await action.formatOutput(result, args)
  if (isError(result)) throw result

  try {
    if (parseResult && !isFailure(result)) result = await parseResult(result)
    return successResult(result, action.resultFormat ?? (action.outputSchema && 'json'))
  } catch (reason) {
    throw unusableResult(reason)
  }
}
