import { errorText, isError } from './errors.js'
import type { ResultFormat, WebMCPToolResponse } from '../tool/types.js'

export function errorResult(error: unknown): WebMCPToolResponse {
  return { content: [{ type: 'text', text: errorText(error) }], isError: true }
}

/** A failure after `execute`. The agent must not take it as a reason to repeat the action. */
export function unusableResult(reason: unknown): Error {
  return new Error(
    `The tool ran, so do not repeat it, but its result is invalid: ${errorText(reason)}`,
  )
}

function isResponse(value: unknown): value is WebMCPToolResponse {
  const content = (value as Partial<WebMCPToolResponse> | undefined)?.content
  return Array.isArray(content) && content.every((block) => typeof block?.type === 'string')
}

export function isFailure(value: unknown): boolean {
  return isResponse(value) && !!value.isError
}

/** Rewrites what `JSON.stringify` would refuse, or would turn into `{}` or `null`. */
function preserve(value: unknown): unknown {
  if (
    typeof value === 'bigint' ||
    (typeof value === 'number' && !isFinite(value)) ||
    value instanceof RegExp ||
    isError(value)
  ) {
    return String(value)
  }
  if (typeof value !== 'object' || !value || Array.isArray(value) || !(Symbol.iterator in value)) {
    return value
  }
  const items = [...(value as Iterable<[unknown, unknown]>)]
  const isRecord = value instanceof Map && items.every(([key]) => typeof key === 'string')
  return isRecord ? Object.fromEntries(items) : items
}

/** What the agent gets for a success. Throws if `value` has no JSON form. */
export function successResult(value: unknown, format: ResultFormat | undefined): unknown {
  let isRewritten = false
  const json = JSON.stringify(value ?? null, (_, item: unknown) => {
    const preserved = preserve(item)
    isRewritten ||= preserved !== item
    return preserved
  })
  if (!json) throw new Error('it has no JSON form')

  if (format === 'json') return JSON.parse(json)
  if (isResponse(value)) return isRewritten ? JSON.parse(json) : value
  const text = typeof value === 'string' ? value : json
  return { content: value == null ? [] : [{ type: 'text', text }] }
}

/** Turns what a tool returned into what the agent gets. Never throws. */
export function normalizeResult(value: unknown, format?: 'mcp'): WebMCPToolResponse
export function normalizeResult(value: unknown, format?: ResultFormat): unknown
export function normalizeResult(value: unknown, format?: ResultFormat): unknown {
  try {
    return isError(value) ? errorResult(value) : successResult(value, format)
  } catch (reason) {
    return errorResult(unusableResult(reason))
  }
}
