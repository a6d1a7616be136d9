// An agent sends a list whole, but its rows may hold more than the schema says, such as an id.
import { isBlank, isPlain, isSame, type Entries } from '../../paths.js'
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

/** Any two rows may have empty values in common, so those do not count. */
function isMostlySame(old: Entries, row: Given): boolean {
  const keys = Object.keys(row.sent as Entries).filter((key) => !isBlank(partOf(row, key).sent))
  return keys.filter((key) => isUnchanged(old[key], partOf(row, key))).length > keys.length / 2
}

/**
 * Whether the list drops a row with values that the agent cannot see, and adds one that may be meant
 * as that row. Those values would be lost. `isOmitted` tells of a key that the app keeps from agents.
 */
export function mayLoseRow(
  old: unknown,
  list: Given,
  isOmitted: (key: string) => boolean,
): boolean {
  if (!Array.isArray(old) || !Array.isArray(list.sent)) return false
  const pairs = pairRows(old, list)
  const added = pairs.flatMap((from, at) => (from === undefined ? partOf(list, at) : []))
  return old.some((row, at) => {
    if (pairs.includes(at) || !isPlain(row)) return false
    return added.some((other) => {
      if (!isPlain(other.sent) || isKnownById(row, other) || !other.schema?.properties) return false
      const held = Object.keys(row).filter((key) => !isBlank(row[key]))
      const hasUnseen = held.some((key) => !partOf(other, key).schema)
      return held.some(isOmitted) || (hasUnseen && isMostlySame(row, other))
    })
  })
}
