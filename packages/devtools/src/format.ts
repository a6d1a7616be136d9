import { normalizeResult, type WebMCPToolResponse } from '@webmcp/core'
import type { InspectedCall, InspectedTool } from '@webmcp/core/inspect'

const MAX_CHARACTERS = 10_000
/** The SDK's own words for doubt, and those that the manual gives an app's errors. */
const IN_DOUBT = /\bmay have (run|saved|sent|been (saved|sent))\b/i

export const SOURCE_LABELS = {
  agent: 'agent',
  person: 'person',
  local: 'app',
  inspector: 'inspector',
}

export interface Outcome {
  kind: 'ok' | 'failed' | 'cancelled' | 'unsure'
  text: string
}

export const OUTCOME_LABELS = {
  ok: 'ok',
  failed: 'failed',
  cancelled: 'cancelled',
  unsure: 'may have run',
}

export const isReadOnly = (tool: InspectedTool | undefined): boolean =>
  !!(tool?.annotations as { readOnlyHint?: boolean } | undefined)?.readOnlyHint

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

/** Cancelling ends the wait for an answer. It does not undo a write, and may not even stop it. */
export async function outcomeOf(answer: Promise<unknown>, isRead: boolean): Promise<Outcome> {
  try {
    const result = (await answer) as Partial<WebMCPToolResponse> | null
    const text = describeAnswer(result)
    if (!result?.isError) return { kind: 'ok', text }
    return { kind: IN_DOUBT.test(text) ? 'unsure' : 'failed', text }
  } catch (error) {
    if ((error as Error | undefined)?.name !== 'AbortError') {
      return { kind: 'failed', text: bounded(String(error)) }
    }
    if ((error as { ran?: boolean }).ran === false) {
      return { kind: 'cancelled', text: 'The call was cancelled, and the tool did not run.' }
    }
    return isRead
      ? { kind: 'cancelled', text: 'The call was cancelled.' }
      : { kind: 'unsure', text: 'The tool may have run, or may still. Check before you repeat it.' }
  }
}
