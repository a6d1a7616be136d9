type Entries = Record<string, unknown>

/**
 * Whether `value` has the same JSON as `json`, in any order of keys. This runs on every render, so
 * it makes no copy. It says no for what JSON would change, such as a Date, and ends on a circle too.
 */
export function matches(value: unknown, json: unknown): boolean {
  if (!value || !json || typeof value !== 'object' || typeof json !== 'object')
    return value === json
  if (Array.isArray(value)) {
    const isAsLong = Array.isArray(json) && json.length === value.length
    return isAsLong && value.every((item, index) => matches(item, json[index]))
  }

  let count = 0
  for (const key in value) {
    const item = (value as Entries)[key]
    const other = (json as Entries)[key]
    if (item === undefined) continue
    if (item !== other && !matches(item, other)) return false
    count++
  }
  // A Date has no keys either.
  if (!count && 'toJSON' in value) return false
  for (const _ in json) count--
  return !count && !Array.isArray(json)
}
