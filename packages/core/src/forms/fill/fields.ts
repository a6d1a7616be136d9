// Puts an agent's values into a form's own fields, or has the app's `fill` do it.
import { Refusal } from '../../values/refusal.js'
import { errorText } from '../../values/errors.js'
import { checkValue, findMismatch, NotReady } from './check-value.js'
import { combobox } from '../controls/combobox.js'
import { boxValueOf, contentOf, isBox } from '../controls/kinds.js'
import { isText, valueOf, type Value } from '../describe/contents.js'
import type { Field } from '../describe/fields.js'
import { changedLocks, isAllLocked, isSameText, LOCKED, nameAt } from '../describe/locks.js'
import type { Schema } from '../describe/properties.js'
import { pathsIn, valueAt } from '../paths.js'
import type { AnyFormOptions } from '../types.js'
import type { FormArguments } from './check-arguments.js'
import type { LiveForm } from './live-form.js'
import { expectField } from '../read-back/expect-field.js'
import type { Expectation, SubmittedValues } from '../read-back/read-back.js'
import { isExtended, meansSame, meansSameInMarkup } from '../read-back/same-meaning.js'
import { correctDay } from '../spelling/correct-day.js'
import { snapshotsOf, type Snapshot, type Snapshots } from '../undo/snapshots.js'
import { fillInTurn } from './field-order.js'
import { learnFromOwnFill } from './lists/own-fill.js'

/** One call's fill, as its steps see it. */
export interface Filling extends FormArguments {
  live: LiveForm
  options: AnyFormOptions
  schema: Schema | undefined
  /** HTML validation applies. */
  isValidated: boolean
  /** What the controls held when the fill began. */
  before: Snapshots
  /** What those held that came later, just before their turn. */
  revealed: Snapshot[]
  expectations: Expectation[]
}

function oldValueOf({ before, live }: Filling, name: string, field: Field): Value {
  // A framework may have rendered other elements since.
  const earlier = live.atStart.named.get(name)
  const controls = earlier?.length === field.controls.length ? earlier : field.controls
  return valueOf(
    { ...field, controls },
    (control) => before.get(control)?.content ?? contentOf(control),
  )
}

/** Resolves to the value as the field spells it. */
async function enterField(live: LiveForm, { controls, kind }: Field, value: Value): Promise<Value> {
  const [first] = controls
  const values = [value as string].flat()
  if (kind === 'list') {
    for (const [at, input] of controls.entries()) await live.enter(input, values[at] ?? '')
    return value
  }
  if (kind !== 'one' && kind !== 'many') return live.enter(first, value)
  if (!isBox(first)) {
    const chosen = (await live.enter(first, values)) as string[]
    return Array.isArray(value) ? chosen : (chosen[0] ?? '')
  }
  const chosen = new Set(values)
  for (const box of controls) {
    const isChosen = chosen.has(boxValueOf(box))
    if (isChosen || kind === 'many') await live.enter(box, isChosen)
  }
  return value
}

/** Throws a `Mismatch` if the field does not take the value. Resolves to the value as it took it. */
export async function fillField(filling: Filling, name: string, given: unknown): Promise<Value> {
  const { live } = filling
  const field = live.field(name)
  const checked = checkValue(field, given, filling.isValidated)
  const old = [valueOf(field!), oldValueOf(filling, name, field!)]
  const expected = expectField(live, name, field!, checked, old)
  if (!live.atStart.named.has(name)) {
    filling.revealed.push(...snapshotsOf(live, field!.controls).values())
  }
  // Before the value goes in, since the page may submit as soon as it has heard of it.
  filling.expectations.push(expected)
  try {
    expected.sent = await enterField(live, field!, checked)
    await correctDay(live, field!, expected)
    return expected.sent as Value
  } catch (error) {
    filling.expectations.pop()
    throw error
  }
}

export function fillFields(filling: Filling): Promise<void> {
  const { live, sent, options } = filling
  const names = Object.keys(sent).filter((name) => sent[name] != null)
  return fillInTurn(live, names, async (name) => {
    if (options.inputSchema && isAllLocked(live.get(name))) {
      if (changedLocks(live, { [name]: sent[name] }).length) throw new NotReady(LOCKED)
    } else await fillField(filling, name, sent[name])
  })
}

/** Resolves to what the app's `fill` gave. */
export async function callOwnFill({ options, args, sent }: Filling): Promise<unknown> {
  try {
    return await options.fill!(args, sent)
  } catch (cause) {
    throw new Refusal(`the form could not be filled. ${errorText(cause)}`, { cause })
  }
}

/** An editor may fill its hidden textarea only at the submit, so only the data tells what it holds. */
function expectEditor({ expectations }: Filling, name: string, sent: unknown) {
  const read = (data?: SubmittedValues) => data?.get(name) ?? []
  expectations.push({ name, sent, read, meansSame: meansSameInMarkup })
}

/** A field may hold the value as it was sent, or as the schema's transforms made it. */
export function expectOwnFill(filling: Filling): void {
  const { live, args, sent } = filling
  for (const [path, given] of pathsIn(sent)) {
    const name = nameAt(live, path)
    const controls = live.get(name)
    if (given == null || !controls) continue
    // The fill may have led the page to lock or hide it.
    const field = live.field(name) ?? live.atStart.fields.get(name)
    if (!field) {
      if (controls[0].localName === 'textarea') expectEditor(filling, name, given)
      continue
    }
    const old = oldValueOf(filling, name, field)
    const isList = combobox.matches(field.controls[0])
    if (isList) learnFromOwnFill(field.controls[0], given, !isSameText(old, valueOf(field)))
    const parsed = valueAt(args, path)
    const value = parsed != null && meansSame(parsed, valueOf(field)) ? parsed : given
    const isOffered = !isText(field) && !isList && !findMismatch(field, value, false)
    const held = isOffered ? checkValue(field, value, false) : value
    const expected = expectField(live, name, field, held, [old])
    filling.expectations.push({
      ...expected,
      meansSame: (one, other) =>
        expected.meansSame(one, other) || (isText(field) && isExtended(one, other, old)),
    })
  }
}
