// An agent sends a list whole, but its rows may hold more than the schema says, such as an id.
import { isPlain, isSame } from '../fields/values.js'

/** Whether `old` has every value of `row`. */
function isKept(row: unknown, old: unknown): boolean {
  return isPlain(row) && isPlain(old) && Object.keys(row).every((key) => isSame(row[key], old[key]))
}

/** Whether `old` has at least half of them. */
function isEdited(row: unknown, old: unknown): boolean {
  if (!isPlain(row) || !isPlain(old)) return false
  const keys = Object.keys(row)
  return keys.filter((key) => isSame(row[key], old[key])).length >= keys.length / 2
}

/**
 * For each of `rows`, the index of the old row that it stands for, if any. Once a row has moved or
 * left, a changed one stands for none, or it could get the id of another.
 */
export function pairRows(old: unknown[], rows: unknown[]): (number | undefined)[] {
  const pairs = rows.map((row, at) => (isKept(row, old[at]) ? at : undefined))
  const free = [...old.keys()].filter((at) => pairs[at] === undefined)
  let hasMoved = rows.length < old.length

  rows.forEach((row, at) => {
    const found = pairs[at] === undefined ? free.findIndex((from) => isKept(row, old[from])) : -1
    if (found < 0) return
    pairs[at] = free.splice(found, 1)[0]
    hasMoved = true
  })
  if (!hasMoved) for (const at of free) if (isEdited(rows[at], old[at])) pairs[at] = at
  return pairs
}
