// An `inputSchema` may name a locked field, and even require it. An agent may only repeat its value.
import type { FieldIssue } from '../field-error.js'
import { combobox } from '../controls/combobox.js'
import { valueOf } from './contents.js'
import { isDisabled, isLocked, kindOf, type Control, type Controls } from './fields.js'
import { pathsIn } from '../paths.js'

export const LOCKED = 'is locked, and cannot be changed.'

type Named = Pick<Map<string, Controls>, 'get'>

/** A custom select's own input is read-only, so that people choose and do not type. */
export const opensList = (control: Control): boolean =>
  combobox.matches(control) || control.matches('input:is([role=combobox], [aria-haspopup])')

export function isAllLocked(controls: Controls | undefined): controls is Controls {
  return !!controls?.every((control) => (opensList(control) ? isDisabled : isLocked)(control))
}

/** Whether two values are the same to a field, which holds only text, and a list in any order. */
export function isSameText(a: unknown, b: unknown): boolean {
  if (typeof a === typeof b && typeof a !== 'object') return a === b
  const toTexts = (value: unknown) => JSON.stringify([value ?? ''].flat().map(String).sort())
  return toTexts(a) === toTexts(b)
}

/** The name of the field at `path`. For `items.0.id`, vee-validate has `items[0].id` and Rails `items[0][id]`. */
export function nameAt(named: Named, path: string): string {
  const spellings = [path, path.replace(/\.(\d+)\b/g, '[$1]'), path.replace(/\.(\w+)/g, '[$1]')]
  return spellings.find((name) => named.get(name)) ?? path
}

/** The locked fields that `sent` would change. Its keys may be paths. */
export function changedLocks(named: Named, sent: object): FieldIssue[] {
  return pathsIn(sent).flatMap(([path, value]) => {
    const controls = named.get(nameAt(named, path))
    if (value == null || !isAllLocked(controls)) return []
    const held = valueOf({ kind: kindOf(controls) ?? 'text', controls })
    return isSameText(held, value) ? [] : [[path, LOCKED] as const]
  })
}
