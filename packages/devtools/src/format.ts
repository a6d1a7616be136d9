import { normalizeResult, type WebMCPToolResponse } from '@webmcp/core'

const MAX_CHARACTERS = 10_000

export interface Outcome {
  kind: 'ok' | 'failed' | 'cancelled'
  text: string
}

function bounded(text: string): string {
  const excess = text.length - MAX_CHARACTERS
  return excess > 0 ? `${text.slice(0, MAX_CHARACTERS)}\n… ${excess} more characters` : text
}

/** Any value as indented JSON of a bounded length. */
export function toText(value: unknown): string {
  return bounded(JSON.stringify(normalizeResult(value, 'json'), null, 2))
}

/** A result of text blocks alone reads better as that text. */
function describeAnswer(answer: unknown): string {
  const { content, isError: _, ...rest } = Object(answer) as Partial<WebMCPToolResponse>
  const isText =
    Array.isArray(content) &&
    content.length > 0 &&
    content.every((block) => block?.type === 'text') &&
    !Object.keys(rest).length
  return isText ? bounded(content.map((block) => block.text).join('\n')) : toText(answer)
}

export async function outcomeOf(answer: Promise<unknown>): Promise<Outcome> {
  try {
    const result = (await answer) as Partial<WebMCPToolResponse> | null
    return { kind: result?.isError ? 'failed' : 'ok', text: describeAnswer(result) }
  } catch (error) {
    return (error as Error | undefined)?.name === 'AbortError'
      ? { kind: 'cancelled', text: 'The call was cancelled.' }
      : { kind: 'failed', text: bounded(String(error)) }
  }
}
