// Advice on contexts.
import { warnOnce } from './warn.js'

export function adviseOnContext(options: { name: unknown; enabled?: unknown }): void {
  const { name, enabled = true } = options
  if (!enabled || (name && typeof name === 'string')) return
  warnOnce(`A context needs a name, but got ${String(name) || '""'}. Agents do not see it.`)
}
