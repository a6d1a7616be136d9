// The JSON form of any value, without the losses of `JSON.stringify`.
import { inDevelopment } from '../dev/mode.js'
import { isError, isHttpResponse } from './kinds.js'

/** Of all the iterators in one value, since one may never end. */
const MAX_ITEMS = 100_000

type Anything = Partial<Blob & Node & PromiseLike<unknown> & Iterable<unknown> & { length: number }>

/** The name of a value's class, if JSON cannot see its content. */
function opaqueName(value: Anything): string | undefined {
  const name = (Object.getPrototypeOf(value) as object | null)?.constructor?.name
  if (!name || name === 'Object') return
  // Frameworks put keys on a node, and a form is iterable. A boxed number has its own JSON.
  const isEmpty = !(Symbol.iterator in value) && !Object.keys(value).length
  return (value.nodeType && value.cloneNode) || (isEmpty && value.valueOf() === value)
    ? name
    : undefined
}

/**
 * Throws if `value` has no JSON form, and uses up its iterators. Among the arguments of a local
 * call, a `File` or the like stays an object, as `execute` will get it.
 */
export function toJson(value: unknown, isArguments?: boolean): unknown {
  let drawn = 0

  function collect(iterable: Anything & Iterable<unknown>): unknown {
    const isFinite = iterable.size ?? iterable.length
    const items = Array.from(iterable, (item) => {
      if (isFinite || ++drawn <= MAX_ITEMS) return item as [unknown, unknown]
      throw new Error(`it has an iterator of over ${MAX_ITEMS} items. The app must return fewer.`)
    })
    const isRecord = iterable instanceof Map && items.every(([key]) => typeof key === 'string')
    return isRecord ? Object.fromEntries(items) : items
  }

  function preserve(_: string, item: unknown): unknown {
    const isUnwritable = typeof item === 'bigint' || (typeof item === 'number' && !isFinite(item))
    if (isUnwritable || item instanceof RegExp || isError(item)) return String(item)
    if (typeof item !== 'object' || !item || Array.isArray(item)) return item

    const object: Anything = item
    if (typeof object.then === 'function' || Symbol.asyncIterator in item || isHttpResponse(item)) {
      throw new Error(
        'it has a promise, stream or Response, whose outcome is unknown. The app must await its content.',
      )
    }
    const name = !isArguments && opaqueName(object)
    if (name) {
      inDevelopment((advice) => advice.adviseOnOpaqueValue(name))
      return object.arrayBuffer ? `[${name} ${object.type}, ${object.size} bytes]` : `[${name}]`
    }
    return Symbol.iterator in item ? collect(item as Iterable<unknown>) : item
  }

  const json = JSON.stringify(value ?? null, preserve)
  if (!json) throw new Error('it has no JSON form.')
  return JSON.parse(json)
}
