import { normalizeResult, type WebMCPToolResponse } from '@webmcp/core'
import type { InspectedCall } from '@webmcp/core/inspect'

const MAX_CHARACTERS = 10_000

export const SOURCE_LABELS = {
  agent: 'agent',
  person: 'person',
  local: 'app',
  inspector: 'inspector',
}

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

/** A form's data reads as an object. What a person typed is left out, since it may be a password. */
export function argumentsText({ args = {}, source }: InspectedCall): string {
  // `instanceof` would miss the data of a frame's form.
  if (Object.prototype.toString.call(args) !== '[object FormData]') return toText(args)
  const data = args as FormData
  const names = new Set<string>()
  data.forEach((_, name) => names.add(name))
  const fields = [...names].map((name) => {
    if (source === 'person') return [name, '(not shown)']
    const values = data
      .getAll(name)
      .map((value) => (typeof value === 'string' ? value : value.name))
    return [name, values.length > 1 ? values : values[0]]
  })
  return toText(Object.fromEntries(fields))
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
