// What a form library should hold for an agent's value.
import { isPlain, type Entries } from '../../paths.js'
import { keepsOtherKeys, partOf, type Given } from './argument.js'
import { pairRows } from './rows.js'

/**
 * That is the value as sent, since the library's own validation runs the transforms, unless it holds
 * what they make, as for a date picker. An object, and so a row, keeps its other keys. `like` shows
 * which types the library holds: a new row takes them from the first.
 */
export function asHeld(old: unknown, given: Given, like = old): unknown {
  const { sent, parsed } = given
  if (Array.isArray(sent) && Array.isArray(like)) {
    const rows: unknown[] = Array.isArray(old) ? old : []
    return pairRows(rows, given).map((from, at) => {
      const row = from === undefined ? undefined : rows[from]
      return isPlain(sent[at]) ? asHeld(row, partOf(given, at), row ?? like[0]) : sent[at]
    })
  }
  if (isPlain(sent)) {
    if (!isPlain(like)) return sent
    const merge = (key: string) => asHeld((old as Entries)?.[key], partOf(given, key), like[key])
    const merged = Object.keys(sent).map((key) => [key, merge(key)])
    return { ...(keepsOtherKeys(given) && (old as Entries)), ...Object.fromEntries(merged) }
  }
  if (parsed == null || typeof parsed === typeof sent) return sent
  if (like == null) return typeof parsed === 'object' && !given.isInList ? parsed : sent
  return typeof like === typeof parsed ? parsed : sent
}
