// Which of a form's controls an agent may set, and under which names.
import { isForm, membersOf } from '../dom.js'
import type { AnyFormOptions } from '../types.js'

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement
export type Controls = [Control, ...Control[]]
export type Choice = HTMLInputElement | HTMLOptionElement

/** One parameter of the tool. */
export interface Field {
  kind: 'text' | 'number' | 'checkbox' | 'one' | 'many'
  /** Several only for a group of radios or checkboxes. */
  controls: Controls
}

const CONTROLS = new Set(['input', 'select', 'textarea'])
const NOT_FILLED = new Set(['hidden', 'file', 'submit', 'reset', 'button', 'image'])
const IGNORES_READONLY = new Set(['checkbox', 'radio', 'range', 'color'])

export const isCheckable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio'

export const isSelect = (control: Control): control is HTMLSelectElement =>
  control.localName === 'select'

/** The controls that hold a value which a person could enter, locked ones included. */
export function controlsOf(form: HTMLFormElement): Control[] {
  return ([...membersOf(form).elements] as Control[]).filter(
    ({ localName, type }) => CONTROLS.has(localName) && !NOT_FILLED.has(type),
  )
}

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled, [aria-disabled=true], [aria-disabled=true] *')
}

export function isLocked(control: Control): boolean {
  if (isDisabled(control)) return true
  return !isSelect(control) && control.readOnly && !IGNORES_READONLY.has(control.type)
}

/** A form that is hidden as a whole hides none of its fields: `enabled` is there for that. */
function liesUnder(selector: string, element: Element, form: Element | null): boolean {
  const around = element.closest(selector)
  return !!around && around !== form && !around.contains(form)
}

const isOffScreen = (style: CSSStyleDeclaration) =>
  style.position === 'absolute' && parseFloat(style.left) < -999

/** People are not meant to use the control itself: it is a trap, or a custom control's store. */
export function isConcealed(control: Control): boolean {
  if (liesUnder('[aria-hidden=true]', control, control.form)) return true
  const style = getComputedStyle(control)
  if (style.display === 'none') return true
  if (style.visibility === 'hidden') {
    return getComputedStyle(control.parentElement!).visibility !== 'hidden'
  }
  // To measure needs a layout of the page, so it is kept for the few that could be out of sight.
  if (control.tabIndex >= 0) return isOffScreen(style)
  return style.position === 'absolute' || control.getBoundingClientRect().right <= 0
}

/** A folded section differs: it holds more, or has an id by which a button or a tab unfolds it. */
export const wrapsOneField = (element: Element): boolean =>
  !element.id && element.querySelectorAll('input, select, textarea, button').length === 1

function hasHiddenWrapper({ parentElement, form }: Control): boolean {
  for (let each = parentElement; each && !isForm(each); each = each.parentElement) {
    const style = getComputedStyle(each)
    if (style.display === 'none' || isOffScreen(style)) {
      return !each.contains(form) && wrapsOneField(each)
    }
  }
  return false
}

export function isHidden(control: Control): boolean {
  // A styled checkbox or radio is often hidden itself, and set through its label.
  const shown = isCheckable(control) && control.hidden ? control.labels?.[0] : control
  if (!shown || liesUnder('[hidden]', shown, control.form)) return true
  if (isCheckable(control) || isSelect(control)) return false
  return isConcealed(control) || hasHiddenWrapper(control)
}

export function kindOf(controls: Controls): Field['kind'] | undefined {
  const [{ type }, second] = controls
  if (controls.some((control) => control.type !== type)) return
  if (type === 'radio') return 'one'
  if (type === 'checkbox') return second ? 'many' : 'checkbox'
  // As in Chromium, other controls that share a name are no parameter.
  if (second) return
  if (type === 'select-one') return 'one'
  if (type === 'select-multiple') return 'many'
  return type === 'number' || type === 'range' ? 'number' : 'text'
}

/** The options, radios or checkboxes that a field offers. */
export function choicesOf({ controls }: Field): Choice[] {
  if (!isSelect(controls[0])) return controls as HTMLInputElement[]
  return [...controls[0].options].filter((option) => !option.matches(':disabled'))
}

/** A framework may take a control out of the page, or use it for another field. */
export const stillHasName = (control: Control, name: string): boolean =>
  control.isConnected && control.name.trim() === name

export function byName(
  controls: Control[],
  nameOf?: (unnamed: Control) => string | undefined,
): Map<string, Controls> {
  const groups = new Map<string, Controls>()
  for (const control of controls) {
    const name = control.name.trim() || (nameOf?.(control) ?? '')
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
  return field && choicesOf(field).length ? field : undefined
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
  controls.some(({ required }) => required)

export function disabledNames(form: HTMLFormElement, { library }: AnyFormOptions): string[] {
  const named = [...byName(controlsOf(form), library?.nameOf)]
  return named.filter(([, controls]) => controls.every(isDisabled)).map(([name]) => name)
}
