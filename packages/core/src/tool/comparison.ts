// Tells whether a definition has changed. This runs on every render, so it allocates nothing.
import { isObject } from '../values/is-object.js'

/** A JSON value as a flat list of its keys and leaves, in the order in which they were written. */
export type FlatJson = unknown[]

/** Marks that equal no JSON value. */
const LIST = {}
const RECORD = {}
const END = {}

export function flatten(value: unknown, flat: FlatJson): void {
  if (typeof value !== 'object' || !value) return void flat.push(value)
  // A Date or the like has its content elsewhere, and must match nothing.
  if ('toJSON' in value) return void flat.push(NaN)

  if (Array.isArray(value)) {
    flat.push(LIST)
    for (const item of value) flatten(item, flat)
  } else {
    flat.push(RECORD)
    for (const key in value) {
      const item = value[key as keyof object]
      if (item === undefined) continue
      flat.push(key)
      flatten(item, flat)
    }
  }
  flat.push(END)
}

/** Returns the position after `value`, or 0 at the first difference. A circular value ends too. */
export function matches(value: unknown, flat: FlatJson, at = 0): number {
  if (typeof value !== 'object' || !value) return 0

  if (Array.isArray(value)) {
    if (flat[at++] !== LIST) return 0
    for (const item of value) {
      at = flat[at] === item ? at + 1 : matches(item, flat, at)
      if (!at) return 0
    }
  } else {
    if (flat[at++] !== RECORD) return 0
    for (const key in value) {
      const item = value[key as keyof object]
      if (item === undefined) continue
      if (flat[at++] !== key) return 0
      at = flat[at] === item ? at + 1 : matches(item, flat, at)
      if (!at) return 0
    }
    // A Date has no keys either.
    if (flat[at - 1] === RECORD && 'toJSON' in value) return 0
  }
  return flat[at] === END ? at + 1 : 0
}

/** The slow way, for a value that does not match: its keys may only be in another order. */
export function sortedJson(value: object): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isObject(item)
      ? Object.fromEntries(
          Object.keys(item)
            .sort()
            .map((key) => [key, item[key]]),
        )
      : item,
  )
}
