import type { Scope } from '../types/scope.js'
import type { ToolList } from '../types/tool.js'

/** The options, or each entry of a list, with `scope` unless they name their own. For adapters. */
export function inScope(list: ToolList, scope: Scope | undefined): ToolList
export function inScope<Options>(options: Options, scope: Scope | undefined): Options
export function inScope(given: unknown, scope: Scope | undefined): unknown {
  if (!scope || !given || typeof given !== 'object') return given
  if (Array.isArray(given)) return given.map((entry: unknown) => inScope(entry, scope))
  return (given as { scope?: Scope }).scope ? given : { ...given, scope }
}
