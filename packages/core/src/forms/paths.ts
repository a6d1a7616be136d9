// Plain values, and the paths by which form libraries name their fields: `address.city`, `items.0.id`.
import { kindOf } from '../values/kinds.js'
import { stringify } from './stringify.js'

export type Entries = Record<string, unknown>

/** Not an array, a date or a file. */
export const isPlain = (value: unknown): value is Entries => kindOf(value) === 'Object'

export const isSame = (a: unknown, b: unknown): boolean => a === b || stringify(a) === stringify(b)

export function isBlank(value: unknown): boolean {
  return Array.isArray(value) ? !value.length : !value && value !== 0
}

/** vee-validate writes `items[0].id` for `items.0.id`. */
export const stepsOf = (path: string): string[] => path.replace(/\[(\w+)\]/g, '.$1').split('.')

export const toPath = (name: string): string => stepsOf(name.trim()).join('.')

/** `items` and `items.0`, for `items[0].id`. */
export function parentsOf(name: string): string[] {
  const steps = stepsOf(name)
  return steps.slice(1).map((_, at) => steps.slice(0, at + 1).join('.'))
}

/** Whether a field is the one at `path`, or lies inside it. */
export const isWithin = (name: string, path: string): boolean =>
  `${toPath(name)}.`.startsWith(`${toPath(path)}.`)

export function valueAt(root: unknown, path: string): unknown {
  return stepsOf(path).reduce((value, key) => (value as Entries | undefined)?.[key], root)
}

/** A copy of `root` with `value` at `path`. */
export function withValueAt(root: unknown, path: string, value: unknown): Entries {
  const [key = '', ...rest] = stepsOf(path)
  const inner = rest.length ? withValueAt(valueAt(root, key), rest.join('.'), value) : value
  return Array.isArray(root)
    ? (Object.assign([...root], { [key]: inner }) as never)
    : { ...(root as Entries), [key]: inner }
}

/** Every value inside `value`, at any depth, by its path. */
export function pathsIn(value: unknown, prefix = ''): [string, unknown][] {
  const children = isPlain(value) || Array.isArray(value) ? Object.entries(value) : []
  return children.flatMap(([key, child]): [string, unknown][] => [
    [prefix + key, child],
    ...pathsIn(child, `${prefix}${key}.`),
  ])
}

/** A copy of the paths that `keep` accepts. Libraries change their values in place. */
export function copy(
  value: unknown,
  keep?: (path: string, item: unknown) => boolean,
  prefix = '',
): unknown {
  // An instance of a class, such as a date library's, would lose its methods.
  const isData = Array.isArray(value) || (isPlain(value) && value.constructor === Object)
  if (!isData) return value
  const entries = Object.entries(value)
    .filter(([key, item]) => keep?.(prefix + key, item) ?? true)
    .map(([key, item]) => [key, copy(item, keep, `${prefix}${key}.`)] as const)
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries)
}

/** A copy of what a form library holds at `path`. */
export function heldAt(library: { get(key: string): unknown }, path: string): unknown {
  const [key = ''] = stepsOf(path)
  return copy(valueAt({ [key]: library.get(key) }, path))
}
