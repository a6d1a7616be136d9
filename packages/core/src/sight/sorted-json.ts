import { isObject } from '../values/is-object.js'

/** The same text for equal values, whatever the order of their keys. */
export function sortedJson(value: object): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (!isObject(item)) return item
    const keys = Object.keys(item).sort()
    return Object.fromEntries(keys.map((key) => [key, item[key]]))
  })
}
