import type { ScopeOptions } from '../types/scope.js'

/** Any falsy value disables. That includes `undefined`, as in `enabled: user?.isAdmin`. */
export function isEnabled(options: Pick<ScopeOptions, 'enabled'>): boolean {
  return !('enabled' in options) || !!options.enabled
}

/** Its own option and every scope around it allow it. */
export function isEnabledInScope(options: Pick<ScopeOptions, 'enabled' | 'scope'>): boolean {
  return isEnabled(options) && (options.scope?.rules.isEnabled() ?? true)
}
