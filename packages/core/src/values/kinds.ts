import type { WebMCPToolResponse } from '../types/call.js'

/** The built-in kind of a value. `instanceof` would miss one from another frame. */
export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1)
}

export function isError(value: unknown): value is Error {
  return value instanceof Error || /Error|Exception/.test(kindOf(value))
}

export function isHttpResponse(value: unknown): value is Response {
  return kindOf(value) === 'Response'
}

/** An MCP error result, even one whose `content` is malformed. */
export function isFailure(value: unknown): value is Partial<WebMCPToolResponse> {
  return !!(value as Partial<WebMCPToolResponse> | null)?.isError && 'content' in Object(value)
}
