// Gives a form library a value that no single field takes: a custom control's, or a whole list.
import { FieldRefusal, type FieldIssue } from '../../field-error.js'
import { findMismatch, NotReady, WrongKind } from '../check-value.js'
import { isText, valueOf } from '../../describe/contents.js'
import { boxValueOf } from '../../controls/kinds.js'
import { isCheckable } from '../../controls/checkbox.js'
import { disabledNames, isLocked, type Control } from '../../describe/fields.js'
import { changedLocks, isSameText, LOCKED, nameAt, opensList } from '../../describe/locks.js'
import { isOmitted } from '../../describe/omit.js'
import { heldAt, isPlain, isSame, pathsIn, stepsOf, withValueAt } from '../../paths.js'
import type { FormLibrary } from '../../types.js'
import type { Filling } from '../fields.js'
import { partOf, type Given } from './argument.js'
import { isIdentical } from '../../read-back/same-meaning.js'
import { isUnchanged, mayLoseRow } from './rows.js'
import { watchCustomControls, type CustomControls } from './unnamed-controls.js'

const UNCLEAR_ROW =
  'drops a row that holds more than you see, and has a new one that may be meant as that row. Edit a row where it is, and keep half of its values. Add or remove rows in a call of their own.'

export type Library = FormLibrary<unknown>

export function set(library: Library, path: string, value: unknown, isUndo?: boolean): void {
  const [key = ''] = stepsOf(path)
  library.set(key, withValueAt({ [key]: heldAt(library, key) }, path, value)[key], isUndo)
}

/** The library's list has a group's ticked and locked boxes too, which are not the field's choices. */
export function withoutLockedBoxes(controls: Control[] = [], sent: unknown): unknown {
  if (!Array.isArray(sent)) return sent
  const locked = controls.filter((box) => isCheckable(box) && box.checked && isLocked(box))
  return sent.filter((choice) => !locked.some((box) => boxValueOf(box) === String(choice)))
}

/** A row that only moves changes none of its fields. */
function withoutUnchangedRows(old: unknown, list: Given): unknown {
  if (!Array.isArray(old) || !Array.isArray(list.sent)) return list.sent
  const isOld = (at: number) =>
    old.some((row) => isPlain(row) && isUnchanged(row, partOf(list, at)))
  return list.sent.map((row, at) => (isOld(at) ? undefined : row))
}

function findLock({ live, options }: Filling, library: Library, change: object) {
  const disabled = new Set(disabledNames(live.form, options))
  // One without a name is not among the form's fields.
  const unnamed = pathsIn(change).find(
    ([path, value]) =>
      disabled.has(path) &&
      !live.get(path) &&
      value != null &&
      !isSame(value, heldAt(library, path)),
  )
  return changedLocks(live, change)[0] ?? (unnamed && ([unnamed[0], LOCKED] as const))
}

/** A select shows its first option for a value that it lacks. */
function unofferedChoices({ live }: Filling, change: object): FieldIssue[] {
  return pathsIn(change).flatMap(([path, value]) => {
    const name = nameAt(live, path)
    const field = live.field(name)
    if (value == null || !field || isText(field) || opensList(field.controls[0])) return []
    if (isSameText(valueOf(field), value)) return []
    const mismatch = findMismatch(field, withoutLockedBoxes(live.get(name), value), false)
    return mismatch && !(mismatch instanceof WrongKind) ? [[name, mismatch.message] as const] : []
  })
}

/** Throws if a control is locked, or does not show the value. */
export async function setValue(
  filling: Filling,
  library: Library,
  name: string,
  given: Given,
  wanted: unknown,
): Promise<CustomControls> {
  const { live, options } = filling
  const old = heldAt(library, name)
  const change = { [name]: withoutUnchangedRows(old, given) }
  const lock = findLock(filling, library, change)
  if (lock) throw lock[0] === name ? new NotReady(lock[1]) : new FieldRefusal([lock])
  if (mayLoseRow(old, given, (key) => isOmitted(`${name}.${key}`, options.omit ?? []))) {
    throw new FieldRefusal([[name, UNCLEAR_ROW]])
  }

  const custom = watchCustomControls(live.form, name, options)
  set(library, name, wanted)
  live.markChanged()
  await live.settle()
  // Read-back has the better words for a value that the library itself has not kept.
  const fault = isIdentical(wanted, heldAt(library, name)) && custom.findFault(old, wanted)
  if (fault) {
    set(library, name, old, true)
    await live.settle()
    throw fault
  }
  const findIssues = () => unofferedChoices(filling, change).filter(([inner]) => inner !== name)
  // A new row may have yet to load its options.
  while (findIssues().length) if (!(await live.waitForPage())) throw new FieldRefusal(findIssues())
  return custom
}
