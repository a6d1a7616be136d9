// Makes an answer of what `execute` returned or threw.
import type { Parse } from '../schema/validation.js'
import type { WebMCPToolResponse } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { formatOf } from '../values/format.js'
import { isError, isFailure, isHttpResponse } from '../values/kinds.js'
import { isObject } from '../values/is-object.js'
import { toJson } from '../values/json.js'
import { readBody, readFailure } from './http.js'
import { errorResult, isResponse, successResult, type McpResult } from './results.js'

/** What the agent gets for a failure, where that is more than the text of its error. */
const answers = new WeakMap<object, WebMCPToolResponse>()

/** Starts `execute` at once. Resolves to what it returned, unless that is an `Error`. */
export async function resultOf(execute: () => unknown): Promise<unknown> {
  try {
    const result = await execute()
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
export function chosenAnswer(error: unknown): WebMCPToolResponse | undefined {
  return answers.get(error as object)
}

/** Resolves to the agent's answer for a success. The pipeline adds to a rejection that the tool ran. */
export async function toAnswer(
  options: AnyToolOptions,
  result: unknown,
  args: unknown,
  parseResult: Parse = async (value) => value,
): Promise<unknown> {
  if (options.formatOutput) {
    result = await options.formatOutput(result, args)
    const error = await errorIn(result)
    if (error) {
      // To return a failure is the app's verdict on the action, where a throw is a bug.
      answers.set(error, chosenAnswer(error) ?? errorResult(error))
      throw error
    }
  }
  const format = formatOf(options)
  if (isHttpResponse(result)) {
    result = await readBody(result, format === 'json' || !!options.outputSchema)
  }
  if (!options.outputSchema) return successResult(result, format)

  // The schema describes the structured content of an MCP result, or else the whole value.
  const given: Partial<McpResult> = isResponse(result) ? result : {}
  const { structuredContent, ...rest } = given
  const json = toJson(await parseResult(structuredContent ?? result))
  if (format === 'json') return json
  const text = typeof json === 'string' ? json : JSON.stringify(json)
  const answer = successResult(structuredContent == null ? text : rest, format)
  // Older MCP clients reject a list as structured content, so only the app itself may choose that.
  const isStructured = isObject(json) || (Array.isArray(json) && structuredContent != null)
  return isStructured ? { ...(answer as object), structuredContent: json } : answer
}
