// Takes a fill out of a form library's values, and leaves what the person has changed since.
import { isPlain, isSame } from '../paths.js'
import { pairRows } from '../fill/library/rows.js'

function revertRows(before: unknown[], after: unknown[], now: unknown[]): unknown[] {
  // The person has added, removed or moved one, so the list is theirs.
  const hasMoved = pairRows(after, { sent: now }).some((from, at) => (from ?? at) !== at)
  if (hasMoved || now.length !== after.length) return now
  const rows = [...before]
  pairRows(before, { sent: after }).forEach((from, at) => {
    if (from !== undefined) rows[from] = revert(before[from], after[at], now[at])
    else if (!isSame(after[at], now[at])) rows.push(now[at])
  })
  return rows
}

function revertList(before: unknown[], after: unknown[], now: unknown[]): unknown[] {
  if ([...before, ...now].some(isPlain)) return revertRows(before, after, now)
  // Items were edited in place, as a range's ends or lines of text are. Otherwise a box was clicked.
  if (after.length === now.length) {
    const isEdited = (_: unknown, at: number) => at >= before.length && now[at] !== after[at]
    return [...before.map((item, at) => revert(item, after[at], now[at])), ...now.filter(isEdited)]
  }
  const kept = before.filter((item) => now.includes(item) || !after.includes(item))
  return [...kept, ...now.filter((item) => !after.includes(item) && !before.includes(item))]
}

/** The value without the changes from `before` to `after`, but with those made since. */
export function revert(before: unknown, after: unknown, now: unknown): unknown {
  if (isSame(after, now)) return before
  if (isSame(before, after)) return now
  if (Array.isArray(before) && Array.isArray(after) && Array.isArray(now)) {
    return revertList(before, after, now)
  }
  if (!isPlain(before) || !isPlain(after) || !isPlain(now)) return now
  const revertKey = (key: string) => [key, revert(before[key], after[key], now[key])]
  return Object.fromEntries(Object.keys(now).map(revertKey))
}
