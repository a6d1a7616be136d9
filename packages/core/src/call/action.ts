import { isError } from './errors.js'
import { isFailure, successResult, unusableResult } from './results.js'
import type { ResultFormat, ToolContext } from '../tool/types.js'
import type { Parse } from '../schema/validation.js'

interface Action<Args, Context> {
  execute: (args: Args, context: Context) => unknown
  formatOutput?: ((result: unknown, args: Args) => unknown) | undefined
  resultFormat?: ResultFormat | undefined
  outputSchema?: object | undefined
}

/** Runs the app's code for a tool or a form. Resolves to the agent's answer, or rejects. */
export async function runAction<Args, Context extends ToolContext>(
  action: Action<Args, Context>,
  args: Args,
  context: Context,
  parseResult?: Parse,
): Promise<unknown> {
  let result = await action.execute(args, context)
  if (action.formatOutput && !isError(result) && !isFailure(result)) {
    result = await action.formatOutput(result, args)
  }
  if (isError(result)) throw result

  try {
    if (parseResult && !isFailure(result)) result = await parseResult(result)
    return successResult(result, action.resultFormat ?? (action.outputSchema && 'json'))
  } catch (reason) {
    throw unusableResult(reason)
  }
}
