// An agent sends a list whole, but its rows may hold more than the schema says, such as an id.
import { isPlain, isSame, type Entries } from '../../paths.js'
import { partOf, type Given } from './argument.js'

/** Whether `old` has all that was sent, either as it is or as it was parsed. */
export function isUnchanged(old: unknown, given: Given): boolean {
  const { sent, parsed } = given
  const isList = Array.isArray(old) && Array.isArray(sent) && old.length === sent.length
  if (!isList && !(isPlain(old) && isPlain(sent))) {
    return isSame(old, sent) || (parsed !== undefined && isSame(old, parsed))
  }
  return Object.keys(sent).every((key) => isUnchanged((old as Entries)[key], partOf(given, key)))
}

/** An agent that could have given the id, and has not, means a new row. */
function isKnownById(old: Entries, row: Given): boolean {
  const { sent, schema } = partOf(row, 'id')
  return old.id != null && (sent != null || !!schema)
}

function isSameRow(old: unknown, row: Given): boolean {
  if (!isPlain(old) || !isPlain(row.sent)) return false
  return isKnownById(old, row) ? `${old.id}` === `${row.sent.id}` : isUnchanged(old, row)
}

/** At least half of its values are as they were. */
function isEdited(old: unknown, row: Given): boolean {
  if (!isPlain(old) || !isPlain(row.sent) || isKnownById(old, row)) return false
  const keys = Object.keys(row.sent)
  return keys.filter((key) => isUnchanged(old[key], partOf(row, key))).length >= keys.length / 2
}

/**
 * For each row of `list`, the index of the old row that it stands for, if any. Once a row has moved
 * or left, a changed one without an `id` stands for none, or it could get the other keys of another.
 */
export function pairRows(old: unknown[], list: Given): (number | undefined)[] {
  const rows = (list.sent as unknown[]).map((_, at) => partOf(list, at))
  const pairs = rows.map((row, at) => (isSameRow(old[at], row) ? at : undefined))
  const free = [...old.keys()].filter((at) => pairs[at] === undefined)
  let hasMoved = rows.length < old.length

  rows.forEach((row, at) => {
    const found = pairs[at] === undefined ? free.findIndex((from) => isSameRow(old[from], row)) : -1
    if (found < 0) return
    pairs[at] = free.splice(found, 1)[0]
    hasMoved = true
  })
  if (!hasMoved) for (const at of free) if (isEdited(old[at], rows[at]!)) pairs[at] = at
  return pairs
}
