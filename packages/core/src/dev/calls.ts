// Advice on calls.
import { checkLength, warnOnce } from './warn.js'

/** Chrome's recommended length, in characters. */
const MAX_OUTPUT = 1500

export function logFailure(name: string, error: unknown): void {
  console.error(`[webmcp] Tool "${name}" failed, and has no onError.`, error)
}

export function adviseOnUnsettled(name: string, waits: () => Iterable<{ label: string }>): void {
  const labels = [...new Set([...waits()].map(({ label }) => label))]
  const cause = labels.length
    ? `${labels.join(', ')}. Later answers do not wait for that`
    : 'a transition, an action or async markup that has not finished'
  warnOnce(
    `The answer of tool "${name}" went out after ten seconds, with the page still loading. It was waiting for: ${cause}.`,
  )
}

export function adviseOnAnswer(
  name: string,
  answer: unknown,
  tool: { getSnapshot(): { isSupported: boolean } },
): void {
  if (!tool.getSnapshot().isSupported) return
  const content = (answer as { content?: unknown } | null)?.content
  const text = Array.isArray(content)
    ? content.map((block: { text?: string } | null) => block?.text).join('')
    : JSON.stringify(answer)
  checkLength(`The output of tool "${name}"`, text, MAX_OUTPUT)
}

export function adviseOnOpaqueValue(name: string): void {
  warnOnce(
    `A tool's result holds a ${name}, whose content JSON cannot see, so the agent gets only a short description. Return the text or the fields that it needs, or give the class a toJSON method.`,
  )
}
