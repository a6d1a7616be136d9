// Puts an agent's values into a form library: through a field where a person would type, and through
// the library's own setter for a custom control.
import { findMismatch, NotReady, WrongKind } from '../fields/check-value.js'
import { isText, valueOf, type Value } from '../fields/contents.js'
import { isCheckable, isLocked, type Control, type Field } from '../fields/fields.js'
import { changedLocks, isSameText, opensList } from '../fields/locks.js'
import { heldAt, isPlain, isSame, valueAt, withValueAt, type Entries } from '../fields/values.js'
import { Rejection } from './rejection.js'
import type { FormLibrary } from '../types.js'
import { fillField, type Filling } from './fields.js'
import { matches } from './read-back.js'
import { pairRows } from './rows.js'
import { fillInTurn } from './turns.js'
import { watchCustomControls, type CustomControls } from './unnamed-controls.js'

type Library = FormLibrary<unknown>

function set(library: Library, path: string, value: unknown, isUndo?: boolean) {
  const [key = ''] = path.split('.')
  library.set(key, withValueAt({ [key]: heldAt(library, key) }, path, value)[key], isUndo)
}

/**
 * What the library should hold. That is the value as sent, since the library's own validation runs
 * the transforms, unless it holds what they make, as for a date picker. An object, and so a row
 * of a list, keeps its other keys.
 */
function asHeld(old: unknown, sent: unknown, parsed: unknown): unknown {
  if (Array.isArray(sent) && Array.isArray(old)) {
    return pairRows(old, sent).map((from, at) =>
      from === undefined ? sent[at] : asHeld(old[from], sent[at], (parsed as unknown[])?.[at]),
    )
  }
  if (isPlain(sent)) {
    if (!isPlain(old)) return sent
    const merge = (key: string) => asHeld(old[key], sent[key], (parsed as Entries)?.[key])
    return { ...old, ...Object.fromEntries(Object.keys(sent).map((key) => [key, merge(key)])) }
  }
  if (parsed == null || typeof parsed === typeof sent) return sent
  const holdsParsed = old == null ? typeof parsed === 'object' : typeof old === typeof parsed
  return holdsParsed ? parsed : sent
}

function takesTyping(field: Field | undefined, value: unknown): field is Field {
  if (!field || value == null || opensList(field.controls[0])) return false
  if ((typeof value === 'boolean') !== (field.kind === 'checkbox')) return false
  return !(findMismatch(field, value, false) instanceof WrongKind)
}

/** The library's list has a group's ticked and locked boxes too, which are not the field's choices. */
function withoutLockedBoxes(controls: Control[] = [], sent: unknown): unknown {
  if (!Array.isArray(sent)) return sent
  const locked = controls.filter((box) => isCheckable(box) && box.checked && isLocked(box))
  return sent.filter((choice) => !locked.some(({ value }) => value === String(choice)))
}

/** `parseFloat` makes 1 of "1,200", and `valueAsNumber` makes NaN of it. */
function isMisread(field: Field, typed: Value, held: unknown): boolean {
  return isText(field) && (typeof held === 'number' ? held !== Number(typed) : held == null)
}

async function fillValue(filling: Filling, library: Library, name: string, sent: unknown) {
  const { live, options } = filling
  const field = live.field(name)
  const old = heldAt(library, name)
  let wanted = asHeld(old, sent, valueAt(filling.args, name))
  const isNew = !isSame(old, wanted)
  let custom: CustomControls | undefined

  if (!options.inputSchema || takesTyping(field, sent)) {
    const shown = field && valueOf(field)
    const typed = await fillField(filling, name, withoutLockedBoxes(live.get(name), sent))
    const held = heldAt(library, name)
    const isTyped = !isSameText(shown, typed)
    const isUnheard = isTyped && isSame(held, old) && isSameText(valueOf(field!), typed)
    if (options.inputSchema && (isUnheard || isSameText(held, wanted))) {
      if (!isSame(held, wanted)) set(library, name, wanted)
    } else {
      // The app's handler may turn the field's text into a value of another type.
      const isConverted = typeof held !== typeof typed && typeof held !== typeof sent
      const isLost = isTyped && (isSame(held, old) || isMisread(field!, typed, held))
      if (isConverted && !isLost) wanted = held
      else wanted = Array.isArray(sent) ? sent : typed
    }
  } else if (isNew) {
    const [lock] = changedLocks(live, { [name]: sent })
    if (lock) throw lock[0] === name ? new NotReady(lock[1]) : new Rejection([lock])
    custom = watchCustomControls(live.form, name, options)
    set(library, name, wanted)
    live.markChanged()
    await live.settle()
    // Read-back has the better words for a value that the library itself has not kept.
    const fault = matches(wanted, heldAt(library, name)) && custom.findFault(old, wanted)
    if (fault) {
      set(library, name, old, true)
      await live.settle()
      throw fault
    }
  }
  const kind = field && isText(field) ? 'text' : 'exact'
  const read = () => [heldAt(library, name), ...(custom?.areDisabled() ? [undefined] : [])]
  filling.expectations.push({ name, sent: wanted, old: [old], kind, read })
}

export function fillLibrary(filling: Filling, library: Library): Promise<void> {
  const { live, sent } = filling
  const hasFieldsIn = (path: string) =>
    [...live.named.keys()].some((name) => name.startsWith(`${path}.`))
  /** An object is one value if one custom control holds it, such as a range of dates. */
  const split = (path: string, value: unknown): [string, unknown][] =>
    isPlain(value) && hasFieldsIn(path)
      ? Object.entries(value).flatMap(([key, item]) => split(`${path}.${key}`, item))
      : [[path, value]]

  const values = new Map(Object.entries(sent).flatMap(([key, value]) => split(key, value)))
  const fillOne = (name: string) => fillValue(filling, library, name, values.get(name))
  return fillInTurn(live, values.keys(), fillOne, !!filling.options.inputSchema)
}

/** Call it before the app's own `fill`, which may translate each value. */
export function expectOwnFillOf(filling: Filling, library: Library): void {
  for (const [name, sent] of Object.entries(filling.sent)) {
    const old = heldAt(library, name)
    const wanted = asHeld(old, sent, filling.args[name])
    const read = () => [heldAt(library, name)]
    filling.expectations.push({ name, sent: wanted, old: [old], kind: 'translated', read })
  }
}
