// Tells whether a definition has changed. This runs on every render, so it allocates nothing.
import { isObject } from '../schema/convert.js'

/** A JSON value as a flat list of its keys and leaves, in the order in which they were written. */
export type Outline = unknown[]

/** Marks that equal no JSON value. */
const LIST = {}
const RECORD = {}
const END = {}

export function trace(value: unknown, outline: Outline): void {
  if (typeof value !== 'object' || !value) return void outline.push(value)
  // A Date or the like has its content elsewhere, and must match nothing.
  if ('toJSON' in value) return void outline.push(NaN)

  if (Array.isArray(value)) {
    outline.push(LIST)
    for (const item of value) trace(item, outline)
  } else {
    outline.push(RECORD)
    for (const key in value) {
      const item = value[key as keyof object]
      if (item === undefined) continue
      outline.push(key)
      trace(item, outline)
    }
  }
  outline.push(END)
}

/** Returns the position after `value`, or 0 at the first difference. A circular value ends too. */
export function follows(value: unknown, outline: Outline, at = 0): number {
  if (typeof value !== 'object' || !value) return 0

  if (Array.isArray(value)) {
    if (outline[at++] !== LIST) return 0
    for (const item of value) {
      at = outline[at] === item ? at + 1 : follows(item, outline, at)
      if (!at) return 0
    }
  } else {
    if (outline[at++] !== RECORD) return 0
    for (const key in value) {
      const item = value[key as keyof object]
      if (item === undefined) continue
      if (outline[at++] !== key) return 0
      at = outline[at] === item ? at + 1 : follows(item, outline, at)
      if (!at) return 0
    }
    // A Date has no keys either.
    if (outline[at - 1] === RECORD && 'toJSON' in value) return 0
  }
  return outline[at] === END ? at + 1 : 0
}

/** The slow way, for a value that strays from its outline: its keys may only be in another order. */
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
