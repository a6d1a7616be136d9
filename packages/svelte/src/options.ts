import { inScope, type ElementSource, type Scope } from '@webmcp/core'

const METHODS: PropertyKey[] = ['execute', 'formatOutput', 'onError', 'fill']

/** Core copies options. The copy of a class's instance would lack its `$state` and private fields. */
function copyable(options: unknown): unknown {
  if (Array.isArray(options)) return options.map(copyable)
  if (typeof options !== 'object' || !options || options.constructor === Object) return options
  function get(instance: object, key: PropertyKey) {
    const value = Reflect.get(instance, key)
    return METHODS.includes(key) ? value?.bind(instance) : value
  }
  return { __proto__: new Proxy(options, { get }), ...options }
}

/** The options, or each entry of a list, with their scope and the element of their action. */
export function placed<Options>(
  options: Options,
  scope: Scope | undefined,
  element: ElementSource = false,
): Options {
  return inScope(copyable(options) as Options, scope, element)
}
