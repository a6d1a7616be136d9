import type { ResultFormat, WebMCPToolContent, WebMCPToolResponse } from '../types/call.js'
import { errorText } from '../values/errors.js'
import { isError, isFailure } from '../values/kinds.js'
import { isObject } from '../values/is-object.js'
import { toJson } from '../values/json.js'

export const BAD_RESULT = 'The tool ran, so do not repeat it, but its result is invalid: '

/** The strings that each type of MCP block must have. */
const BLOCK_FIELDS: Record<string, string[]> = {
  text: ['text'],
  image: ['data', 'mimeType'],
  audio: ['data', 'mimeType'],
  resource_link: ['uri', 'name'],
}

export type McpResult = WebMCPToolResponse & { structuredContent?: unknown }

const isString = (value: unknown) => typeof value === 'string'

/** `undefined` for a type that MCP does not have today. */
function isValidBlock(block: WebMCPToolContent): boolean | undefined {
  if (block.type === 'resource') {
    const { uri, text, blob } = (block.resource ?? {}) as Record<string, unknown>
    return [uri, text ?? blob].every(isString)
  }
  return BLOCK_FIELDS[block.type]?.every?.((field) => isString(block[field]))
}

/** A client would reject the whole of a result that is not. */
function isWellFormed({ content, isError = false, structuredContent = {} }: McpResult): boolean {
  return (
    typeof isError === 'boolean' &&
    (isObject(structuredContent) || Array.isArray(structuredContent)) &&
    content.every((block) => isValidBlock(block) ?? true)
  )
}

export function errorResult(error: unknown): WebMCPToolResponse {
  return { content: [{ type: 'text', text: errorText(error) }], isError: true }
}

/** Adds a last block to an answer in the `'mcp'` format. */
export function withTextBlock(answer: unknown, text: string): unknown {
  const content = (answer as { content?: unknown } | null)?.content
  if (!Array.isArray(content)) return answer
  return { ...(answer as object), content: [...content, { type: 'text', text }] }
}

/** Each note is a block of an MCP result. Any other result gets them as its `_notes`. */
export function withNotes(answer: unknown, notes: string[], format: ResultFormat): unknown {
  if (!notes.length) return answer
  if (format === 'mcp' && isResponse(answer)) return notes.reduce<unknown>(withTextBlock, answer)
  return isObject(answer) ? { ...answer, _notes: notes } : { result: answer, _notes: notes }
}

/** Tells an MCP result from data that has a `content` list too, as a page of records does. */
export function isResponse(value: unknown): value is McpResult {
  if (!isObject(value)) return false
  const { content } = value
  return (
    Array.isArray(content) &&
    content.every((block) => isString(block?.type)) &&
    ('isError' in value ||
      content.some(isValidBlock) ||
      Object.keys(value).every((key) => /^(content|structuredContent|_meta)$/.test(key)))
  )
}

/** What the agent gets for a value that is no `Error`. Throws if it has no JSON form. */
export function successResult(value: unknown, format: ResultFormat | undefined): unknown {
  const json = toJson(value)
  if (format === 'json') return json
  if (isResponse(json) && isWellFormed(json)) return json
  if (isFailure(json)) return errorResult(json)
  const text = typeof value === 'string' ? value : JSON.stringify(json)
  return { content: value == null ? [] : [{ type: 'text', text }] }
}

/** Turns what a tool returned into what the agent gets. Never throws. */
export function normalizeResult(value: unknown, format?: 'mcp'): WebMCPToolResponse
export function normalizeResult(value: unknown, format?: ResultFormat): unknown
export function normalizeResult(value: unknown, format?: ResultFormat): unknown {
  try {
    return isError(value) ? errorResult(value) : successResult(value, format)
  } catch (reason) {
    return errorResult(BAD_RESULT + errorText(reason))
  }
}
