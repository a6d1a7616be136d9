// Puts an agent's values into a form library: through a field where a person would type, and through
// the library's own setter for a custom control.
import { findMismatch, WrongKind } from '../check-value.js'
import { isText, valueOf } from '../../describe/contents.js'
import type { Field } from '../../describe/fields.js'
import { isSameText, nameAt, opensList } from '../../describe/locks.js'
import { heldAt, isPlain, isSame, parentsOf } from '../../paths.js'
import type { Expectation } from '../../read-back/read-back.js'
import { asDate, isExtended, isIdentical, meansSame } from '../../read-back/same-meaning.js'
import { fillField, type Filling } from '../fields.js'
import { keepsOtherKeys, partOf, type Given } from './argument.js'
import { asHeld } from './value-to-store.js'
import { pairRows } from './rows.js'
import { set, setValue, withoutLockedBoxes, type Library } from './set-value.js'
import { fillInTurn } from '../field-order.js'
import type { CustomControls } from './unnamed-controls.js'

function takesTyping(field: Field | undefined, value: unknown): field is Field {
  if (!field || value == null || opensList(field.controls[0])) return false
  if ((typeof value === 'boolean') !== (field.kind === 'checkbox')) return false
  return !(findMismatch(field, value, false) instanceof WrongKind)
}

/** `value` with only the keys that the agent sent. A change to the others is told, and is no fault. */
function partSent(value: unknown, sent: unknown): unknown {
  if (Array.isArray(value) && Array.isArray(sent))
    return value.map((row, at) => partSent(row, sent[at]))
  if (!isPlain(value) || !isPlain(sent)) return value
  return Object.fromEntries(Object.keys(sent).map((key) => [key, partSent(value[key], sent[key])]))
}

async function fillValue(filling: Filling, library: Library, name: string, given: Given) {
  const { live, options } = filling
  const { sent } = given
  const field = live.field(name)
  const old = heldAt(library, name)
  let wanted = asHeld(old, given)
  const isNew = !isSame(old, wanted)
  let custom: CustomControls | undefined
  // A control that has put the old value back has refused the new one, however alike they are.
  let isKept: Expectation['meansSame'] = (value, held) =>
    isIdentical(partSent(value, sent), partSent(held, sent)) ||
    (!isSame(held, old) && meansSame(partSent(value, sent), held))

  // An agent has to repeat the rows that it leaves alone.
  const isRepeated = given.isInList && !isNew
  if (!options.inputSchema || (takesTyping(field, sent) && !isRepeated)) {
    const shown = field && valueOf(field)
    const typed = await fillField(filling, name, withoutLockedBoxes(live.get(name), sent))
    isKept = filling.expectations.at(-1)!.meansSame
    const held = heldAt(library, name)
    const isTyped = !isSameText(shown, typed)
    const isUnheard = isTyped && isSame(held, old) && isSameText(valueOf(field!), typed)
    if (options.inputSchema && (isUnheard || isSameText(held, wanted))) {
      if (!isSame(held, wanted)) set(library, name, wanted)
    } else {
      // The app's handler may turn the field's text into a value of another type.
      const isConverted =
        opensList(field?.controls[0] ?? live.get(name)![0]) ||
        (typeof held !== typeof typed && typeof held !== typeof sent)
      // `parseFloat` makes 1 of "1,200", and `new Date` makes a day in March of 31 February.
      const isMisread =
        isText(field!) &&
        (held == null || typeof held === 'number' || !!asDate(held)) &&
        !isKept(typed, held)
      const isLost = isTyped && (isSame(held, old) || isMisread)
      if (isConverted && !isLost) wanted = held
      else wanted = Array.isArray(sent) && isIdentical(sent, held) ? sent : typed
    }
  } else if (isNew) custom = await setValue(filling, library, name, given, wanted)
  const read = () => [heldAt(library, name), ...(custom?.areDisabled() ? [undefined] : [])]
  filling.expectations.push({ name, sent: wanted, read, meansSame: isKept })
}

type Named = [name: string, given: Given]

const partsOf = (given: Given) =>
  Object.keys(given.sent as object).map((key) => [key, partOf(given, key)] as const)

const argumentsOf = ({ sent, args, schema }: Filling) => partsOf({ sent, parsed: args, schema })

export function fillLibrary(filling: Filling, library: Library): Promise<void> {
  const { live } = filling
  const parents = new Set([...live.named.keys()].flatMap(parentsOf))

  function isTypedOrRepeated([name, given]: Named) {
    const old = heldAt(library, name)
    return takesTyping(live.field(name), given.sent) || isSame(old, asHeld(old, given))
  }
  function keepsItsRows(path: string, list: Given) {
    const old = heldAt(library, path)
    if (!Array.isArray(old) || old.length !== (list.sent as unknown[]).length) return false
    return pairRows(old, list).every((from, at) => from === at)
  }
  /** An object is one value if one custom control holds it, such as a range of dates. */
  function split(path: string, given: Given): Named[] {
    const whole: Named[] = [[nameAt(live, path), given]]
    const parts = () => partsOf(given).flatMap(([key, part]) => split(`${path}.${key}`, part))
    if (!parents.has(path)) return whole
    if (isPlain(given.sent)) return keepsOtherKeys(given) ? parts() : whole
    if (!Array.isArray(given.sent) || !keepsItsRows(path, given)) return whole
    // Typing runs the fields' handlers. But to set each custom control would render all rows each time.
    const fields = parts()
    return fields.every(isTypedOrRepeated) ? fields : whole
  }

  const values = new Map(argumentsOf(filling).flatMap(([key, given]) => split(key, given)))
  const fillOne = (name: string) => fillValue(filling, library, name, values.get(name)!)
  return fillInTurn(live, values.keys(), fillOne, !!filling.options.inputSchema)
}

/** Call it before the app's own `fill`, which may store a value as it was sent or as it was parsed. */
export function expectOwnFillOf(filling: Filling, library: Library): void {
  for (const [name, given] of argumentsOf(filling)) {
    const old = heldAt(library, name)
    const sent = asHeld(old, given)
    const read = () => [heldAt(library, name)]
    const isKept = (_: unknown, held: unknown) =>
      [given.sent, given.parsed ?? given.sent].some(
        (value) => meansSame(value, held) || isExtended(value, held, old),
      )
    filling.expectations.push({ name, sent, read, meansSame: isKept })
  }
}
