import type { ElementSource, Placement, Scope } from '../types/scope.js'
import type { ToolList } from '../types/tool.js'

/**
 * The options, or each entry of a list, with `scope` unless they name their own, and with what they
 * follow if they name no `element`. For adapters.
 */
export function inScope(
  list: ToolList,
  scope: Scope | undefined,
  defaultElement?: ElementSource,
): ToolList
export function inScope<Options>(
  options: Options,
  scope: Scope | undefined,
  defaultElement?: ElementSource,
): Options
export function inScope(
  given: unknown,
  scope: Scope | undefined,
  defaultElement?: ElementSource,
): unknown {
  if (!given || typeof given !== 'object' || (scope ?? defaultElement) === undefined) return given
  if (Array.isArray(given))
    return given.map((entry: unknown) => inScope(entry, scope, defaultElement))
  // The options may be an instance of a class, with `execute` as a method.
  return {
    __proto__: Object.getPrototypeOf(given),
    defaultElement,
    ...given,
    scope: (given as Placement).scope ?? scope,
  }
}
