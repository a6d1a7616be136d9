import type { ScopeOptions } from '../types/scope.js'

/** Any falsy value but `undefined` disables, as in `enabled: user && user.isAdmin`. */
export function isEnabled({ enabled = true }: Pick<ScopeOptions, 'enabled'>): boolean {
  return !!enabled
}

/** Its own option and every scope around it allow it. */
export function isEnabledInScope(options: Pick<ScopeOptions, 'enabled' | 'scope'>): boolean {
  return isEnabled(options) && (options.scope?.rules.isEnabled() ?? true)
}
