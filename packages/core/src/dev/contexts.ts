// Advice on contexts.
import { adviseOnElement } from './screen.js'
import { warnOnce } from './warn.js'

export function adviseOnContext(options: {
  name: unknown
  enabled?: unknown
  element?: unknown
}): void {
  const { name, element } = options
  if (('enabled' in options && !options.enabled) || !globalThis.document) return
  if (!name) warnOnce('A context needs a name. Without one, agents do not see it.')
  // Without a value, the element is what is read.
  else if (element !== undefined && 'value' in options) adviseOnElement(`Context "${name}"`)
}
