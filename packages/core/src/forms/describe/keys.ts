// The key under which an agent knows each control: its name, or else its label in snake case.
import { controlsOf } from '../controls/find.js'
import { isConcealed } from '../controls/hidden.js'
import { isBox, isNative, nameOf, typeOf } from '../controls/kinds.js'
import { faceOf, radioGroupOf, storeOf } from '../controls/store.js'
import type { Control } from '../controls/types.js'
import type { AnyFormOptions } from '../types.js'
import { byName, type Controls } from './fields.js'
import { createLabelReader, type ReadLabels } from './labels.js'
import { columnOf } from './table-row.js'

export type KeyOptions = Pick<AnyFormOptions, 'library' | 'fill'>

/** Some model providers refuse a longer key, or one with a space. */
const MAX_KEY_LENGTH = 60

/** A key stays with its control, or a new field of the same label could get the value for an old one. */
const given = new WeakMap<Control, { stem: string; key: string }>()

export function toKey(label: string): string {
  const words = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return [...words.join('_')].slice(0, MAX_KEY_LENGTH).join('').replace(/_$/, '')
}

/** The element whose label names a control's field. The radios of a group share one. */
export function bearerOf(control: Control): Control | undefined {
  if (typeOf(control) !== 'radio') return control
  return radioGroupOf(control) ?? control.closest('fieldset') ?? undefined
}

export const labelOf = (bearer: Control, readLabels: ReadLabels): string =>
  readLabels(bearer) || columnOf(bearer)

/** A hidden input without a name is a kit's own, such as one that measures text. */
const isInternal = (control: Control) =>
  isNative(control) && !isBox(control) && faceOf(control) === control && isConcealed(control)

function keysByLabel(controls: Control[], readLabels: ReadLabels): Map<Control, string> {
  const taken = new Set(controls.map(nameOf))
  const bearers = new Map<Control, Control>()
  for (const control of controls) {
    const bearer = !nameOf(control) && !isInternal(control) && bearerOf(control)
    if (bearer) bearers.set(control, bearer)
  }

  const keys = new Map<Control, string>()
  const stems = [...new Set(bearers.values())]
    .map((bearer) => [bearer, toKey(labelOf(bearer, readLabels))] as const)
    .filter(([, stem]) => stem)
  function give(bearer: Control, stem: string, key: string) {
    given.set(bearer, { stem, key })
    keys.set(bearer, key)
    taken.add(key)
  }
  for (const [bearer, stem] of stems) {
    const earlier = given.get(bearer)
    if (earlier?.stem === stem && !taken.has(earlier.key)) give(bearer, stem, earlier.key)
  }
  const counts = new Map<string, number>()
  for (const [bearer, stem] of stems) {
    if (keys.has(bearer)) continue
    let key = stem
    while (taken.has(key)) {
      counts.set(stem, (counts.get(stem) ?? 1) + 1)
      key = `${stem}_${counts.get(stem)}`
    }
    give(bearer, stem, key)
  }
  return new Map([...bearers].map(([control, bearer]) => [control, keys.get(bearer) ?? '']))
}

/** All controls of a form by their keys, in document order, locked and hidden ones included. */
export function namedControls(
  form: HTMLFormElement,
  { library, fill }: KeyOptions = {},
  readLabels: ReadLabels = createLabelReader(),
): Map<string, Controls> {
  const controls = controlsOf(form)
  // These set the app's values by their names, and would not know a key that was made of a label.
  if (library || fill) return byName(controls)
  const keys = keysByLabel(controls, readLabels)
  return byName(controls, (control) => keys.get(control))
}

/** The key of each control, and of the hidden input that stores its value. */
export function keysOfParts(form: HTMLFormElement): Map<Element, string> {
  const keys = new Map<Element, string>()
  for (const [key, controls] of namedControls(form)) {
    for (const control of controls) keys.set(control, key).set(storeOf(control) ?? control, key)
  }
  return keys
}

/** Those that no agent can address. */
export function keylessControls(form: HTMLFormElement, options?: KeyOptions): Control[] {
  const keyed = new Set([...namedControls(form, options).values()].flat())
  return controlsOf(form).filter((control) => !keyed.has(control))
}
