// Which of a form's controls an agent may set, and which of them make one field.
import { isCheckable } from '../controls/checkbox.js'
import { controlsOf } from '../controls/find.js'
import { hasHiddenWrapper, isConcealed, liesUnder } from '../controls/hidden.js'
import { boxValueOf, isBox, isNative, kindFor, nameOf, typeOf } from '../controls/kinds.js'
import { isSelect } from '../controls/select.js'
import type { Choice, Control, NativeControl } from '../controls/types.js'
import type { AnyFormOptions } from '../types.js'
import { createLabelReader, type ReadLabels } from './labels.js'

export { controlsOf, isConcealed, type Control }
export type Controls = [Control, ...Control[]]

/** One parameter of the tool. */
export interface Field {
  /** A `list` is several text fields of one name, such as `guests[]`. */
  kind: 'text' | 'number' | 'checkbox' | 'one' | 'many' | 'list'
  /** Several only for a list, and for a group of radios or checkboxes. */
  controls: Controls
}

const IGNORES_READONLY = new Set(['checkbox', 'radio', 'range', 'color'])

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled, [aria-disabled=true], [aria-disabled=true] *')
}

export function isLocked(control: Control): boolean {
  if (isDisabled(control)) return true
  if (!isNative(control)) return control.getAttribute('aria-readonly') === 'true'
  return !isSelect(control) && control.readOnly && !IGNORES_READONLY.has(control.type)
}

export function isHidden(control: Control): boolean {
  // A styled checkbox or radio is often hidden itself, and set through its label.
  const shown = isCheckable(control) && control.hidden ? control.labels?.[0] : control
  if (!shown || liesUnder('[hidden]', shown)) return true
  if (isCheckable(control) || isSelect(control)) return false
  return isConcealed(control) || hasHiddenWrapper(control)
}

export function kindOf(controls: Controls): Field['kind'] | undefined {
  const [first, second] = controls
  const type = typeOf(first)
  if (controls.some((control) => typeOf(control) !== type)) return
  if (type === 'radio') return 'one'
  if (type === 'checkbox') return second ? 'many' : 'checkbox'
  if (!second) return type
  return type === 'text' && nameOf(first).endsWith('[]') ? 'list' : undefined
}

/** The input whose HTML rules the field's value must meet. A custom control has none. */
export const nativeOf = ({ controls: [first] }: Field): NativeControl | undefined =>
  isNative(first) ? first : undefined

/**
 * The options, radios or checkboxes that a field offers. They are `undefined` for text, and for a
 * list whose options are known only once it is open.
 */
export function choicesOf(
  { controls }: Field,
  readLabels: ReadLabels = createLabelReader(),
): Choice[] | undefined {
  if (!isBox(controls[0])) return kindFor(controls[0]).choices?.(controls[0])
  return controls.map((element) => ({
    element,
    value: boxValueOf(element),
    // Most callers want only the value, and a label is slow to read.
    get label() {
      return readLabels(element)
    },
  }))
}

export function byName(
  controls: Control[],
  keyOf?: (unnamed: Control) => string | undefined,
): Map<string, Controls> {
  const groups = new Map<string, Controls>()
  for (const control of controls) {
    const name = nameOf(control) || (keyOf?.(control) ?? '')
    if (groups.has(name)) groups.get(name)!.push(control)
    else if (name) groups.set(name, [control])
  }
  return groups
}

/** The field that the controls of one name make, if an agent may set it. */
export function toField(named: Control[] = [], isLeftOut = isHidden): Field | undefined {
  const controls = named.filter((control) => !isLocked(control) && !isLeftOut(control)) as Controls
  const kind = controls.length ? kindOf(controls) : undefined
  const field = kind && { kind, controls }
  return field && choicesOf(field)?.length !== 0 ? field : undefined
}

/** In document order. */
export function fieldsOf(named: Map<string, Controls>): Map<string, Field> {
  const fields = new Map<string, Field>()
  for (const [name, controls] of named) {
    const field = toField(controls)
    if (field) fields.set(name, field)
  }
  return fields
}

export const isRequired = ({ controls }: Field): boolean =>
  controls.some((control) => control.hasAttribute('required'))

export function disabledNames(form: HTMLFormElement, { library }: AnyFormOptions): string[] {
  const named = [...byName(controlsOf(form), library?.nameOf)]
  return named.filter(([, controls]) => controls.every(isDisabled)).map(([name]) => name)
}
