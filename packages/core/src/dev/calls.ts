// Advice on calls.
import { holds } from '../call/holds.js'
import { warnOnce } from './tools.js'

export function logFailure(name: string, error: unknown): void {
  console.error(`[webmcp] Tool "${name}" failed, and has no onError.`, error)
}

export function adviseOnUnsettled(name: string): void {
  const labels = [...new Set([...holds].map((hold) => hold.label))]
  const cause = labels.join(', ') || 'a transition, an action or async markup that has not finished'
  warnOnce(
    `The answer of tool "${name}" went out after ten seconds, with the page still loading. It was waiting for: ${cause}.`,
  )
}
