// The two ends of the app's own code: running `execute`, and making an answer of what it gave.
import { isObject } from '../schema/convert.js'
import type { Parse } from '../schema/validation.js'
import type { ResultFormat, WebMCPToolResponse } from '../tool/types.js'
import { isError, isHttpResponse } from './errors.js'
import { readBody, readFailure } from './http.js'
import { toJson } from './json.js'
import { errorResult, isFailure, isResponse, successResult, type McpResult } from './results.js'

export interface Action {
  execute(args: unknown, context: unknown): unknown
  formatOutput?: { method(result: unknown, args: unknown): unknown }['method'] | undefined
  resultFormat?: ResultFormat | undefined
  outputSchema?: object | null | undefined
}

/** What the agent gets for a failure, where that is more than the text of its error. */
const answers = new WeakMap<object, unknown>()

export function formatOf({ resultFormat, outputSchema }: Action): ResultFormat {
  return resultFormat ?? (outputSchema ? 'json' : 'mcp')
}

/** Starts `execute` at once. Resolves to what it returned, unless that is an `Error`. */
export async function execute(action: Action, args: unknown, context: object): Promise<unknown> {
  try {
    const result = await action.execute(args, context)
    if (isError(result)) throw result
    return result
  } catch (error) {
    if (isHttpResponse(error)) answers.set(error, errorResult(await readFailure(error)))
    throw error
  }
}

/** Resolves to the error that `result` stands for, if it is a failure that was returned. */
export async function errorIn(result: unknown): Promise<Error | undefined> {
  if (isError(result)) return result
  if (isHttpResponse(result) && result.status >= 300) return readFailure(result)
  if (!isFailure(result)) return
  const answer = successResult(result, 'mcp') as WebMCPToolResponse
  const error = new Error(answer.content.map((block) => block.text).join('\n'), { cause: result })
  answers.set(error, answer)
  return error
}

/** The answer that the app itself chose for a failure, if it did. */
export function chosenAnswer(error: unknown): unknown {
  return answers.get(error as object)
}

/** Resolves to the agent's answer for a success. The pipeline adds to a rejection that the tool ran. */
export async function toAnswer(
  action: Action,
  result: unknown,
  args: unknown,
  parseResult: Parse = async (value) => value,
): Promise<unknown> {
  if (action.formatOutput) {
    result = await action.formatOutput(result, args)
    const error = await errorIn(result)
    if (error) {
      // To return a failure is the app's verdict on the action, where a throw is a bug.
      answers.set(error, chosenAnswer(error) ?? errorResult(error))
      throw error
    }
  }
  const format = formatOf(action)
  if (isHttpResponse(result)) {
    result = await readBody(result, format === 'json' || !!action.outputSchema)
  }
  if (!action.outputSchema) return successResult(result, format)

  // The schema describes the structured content of an MCP result, or else the whole value.
  const given: Partial<McpResult> = isResponse(result) ? result : {}
  const { structuredContent, ...rest } = given
  const json = toJson(await parseResult(structuredContent ?? result))
  if (format === 'json') return json
  const text = typeof json === 'string' ? json : JSON.stringify(json)
  const answer = successResult(structuredContent == null ? text : rest, format)
  // MCP has no place for structured content that is no object.
  return isObject(json) ? { ...(answer as object), structuredContent: json } : answer
}
