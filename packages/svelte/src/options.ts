import { inScope, type ElementSource, type Scope } from '@webmcp/core/common'

/** A method needs its own instance. An ArkType schema is a function too, and no method. */
function get(instance: object, key: PropertyKey) {
  const value: unknown = Reflect.get(instance, key)
  return typeof value === 'function' && !('~standard' in value) ? value.bind(instance) : value
}

/** The options, or each entry of a list, with their scope and the element of their action. */
export function placed<Options>(
  options: Options,
  scope: Scope | undefined,
  element: ElementSource = false,
): Options {
  if (Array.isArray(options)) return options.map((entry) => placed(entry, scope)) as Options
  if (options instanceof Object && options.constructor !== Object) {
    // Core copies options. The copy of a class's instance would lack its `$state` and private fields.
    options = { __proto__: new Proxy(options, { get }), ...options }
  }
  return inScope(options, scope, element)
}
