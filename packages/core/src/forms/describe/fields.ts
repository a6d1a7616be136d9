// Which of a form's controls an agent may set, and which of them make one field.
import { closest } from '../../dom/tree.js'
import { isRendered } from '../../dom/visibility.js'
import { isCheckable } from '../controls/checkbox.js'
import { controlsOf } from '../controls/find.js'
import { hasHiddenWrapper, isConcealed, liesUnder } from '../controls/hidden.js'
import {
  boxValueOf,
  componentOf,
  isBox,
  isNative,
  kindFor,
  nameOf,
  typeOf,
} from '../controls/kinds.js'
import { isSelect } from '../controls/select.js'
import { spinbutton } from '../controls/spinbutton.js'
import { storeOf } from '../controls/store.js'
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

/** The marks in the names of a row that a script copies, as in Django's and Rails's nested forms. */
const TEMPLATE_NAME = /__[a-z]+__|NEW_RECORD|\{\{.*\}\}|\$\{.*\}/i

export function isDisabled(element: Element): boolean {
  if (element.matches(':disabled, [aria-disabled=true], [aria-disabled=true] *')) return true
  const component = componentOf(element)
  if (component && isDisabled(component)) return true
  return element.localName.includes('-') && element.hasAttribute('disabled')
}

export function isLocked(control: Control): boolean {
  if (isDisabled(control)) return true
  if (isNative(control)) {
    return !isSelect(control) && control.readOnly && !IGNORES_READONLY.has(control.type)
  }
  // A combobox's input is read-only so that people choose, and do not type.
  const isTyped = spinbutton.matches(control) || control.localName !== 'input'
  if (isTyped && control.hasAttribute('readonly')) return true
  return control.matches('[aria-readonly=true], [role=radiogroup][aria-readonly=true] *')
}

export function isHidden(control: Control): boolean {
  // A styled checkbox or radio is often hidden itself, and set through its label.
  const shown = isCheckable(control) && control.hidden ? control.labels?.[0] : control
  if (!shown || liesUnder('[hidden], [inert]', shown)) return true
  const name = nameOf(control)
  // A folded section's field is offered by its name, and one without a name only while it shows.
  if ((!name || TEMPLATE_NAME.test(name)) && isHiddenInForm(control)) return true
  const component = componentOf(control)
  if (component && liesUnder('[hidden], [inert], [aria-hidden=true]', component)) return true
  if (isCheckable(control) || isSelect(control)) return false
  if (!isNative(control))
    return liesUnder('[aria-hidden=true]', control) || hasHiddenWrapper(control)
  return isConcealed(control) || hasHiddenWrapper(control)
}

/** Styles hide the control's wrapper, but not its form. A kit may hide the control itself to dress it. */
function isHiddenInForm(control: Control): boolean {
  const wrapper = control.parentElement ?? control
  if (isRendered(wrapper)) return false
  const form = closest(control, 'form')
  return !form || isRendered(form)
}

/** Of two fields with one name, a page shows the one that counts. */
export function shownAmong(controls: Control[]): Control[] {
  const areRivals = controls.length > 1 && !isBox(controls[0]!)
  const shown = areRivals ? controls.filter(isRendered) : controls
  return shown.length ? shown : controls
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
  const usable = named.filter((control) => !isLocked(control) && !isLeftOut(control))
  const controls = shownAmong(usable) as Controls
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
  controls.some((control) =>
    isNative(control)
      ? control.required
      : (storeOf(control) ?? control).matches('[required]:not([role=combobox])'),
  )

export function disabledNames(form: HTMLFormElement, { library }: AnyFormOptions): string[] {
  const named = [...byName(controlsOf(form), library?.nameOf)]
  return named.filter(([, controls]) => controls.every(isDisabled)).map(([name]) => name)
}
