import { isObject } from '../values/is-object.js'

/**
 * The same text for equal values, whatever the order of their keys. `undefined` becomes `null`: JSON
 * would drop the key of a pinned record that has yet to load, and with it the check.
 */
export function sortedJson(value: object): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : (item ?? null),
  )
}
