// Which of a form's controls an agent may set, and under which names.
import { membersOf } from '../dom.js'

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement
export type Choice = HTMLInputElement | HTMLOptionElement

/** One parameter of the tool. */
export interface Field {
  kind: 'text' | 'number' | 'checkbox' | 'one' | 'many'
  /** Several only for a group of radios or checkboxes. */
  controls: [Control, ...Control[]]
}

const NOT_FILLED = new Set(['hidden', 'file', 'submit', 'reset', 'button', 'image'])
const IGNORES_READONLY = new Set(['checkbox', 'radio', 'range', 'color'])

export const isCheckable = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio'

export const isSelect = (control: Control): control is HTMLSelectElement =>
  control.localName === 'select'

/** The controls that hold a value which a person could enter, locked ones included. */
export function controlsOf(form: HTMLFormElement): Control[] {
  return ([...membersOf(form).elements] as Control[]).filter(
    (control) => control.matches('input, select, textarea') && !NOT_FILLED.has(control.type),
  )
}

export function isLocked(control: Control): boolean {
  if (control.matches(':disabled')) return true
  return !isSelect(control) && control.readOnly && !IGNORES_READONLY.has(control.type)
}

/** A form that is hidden as a whole hides none of its fields: `enabled` is there for that. */
function isHidden(control: Control, form: HTMLFormElement): boolean {
  // A styled checkbox or radio is often hidden itself, and set through its label.
  const shown = isCheckable(control) && control.hidden ? control.labels?.[0] : control
  if (!shown) return true
  const hidden = shown.closest('[hidden]')
  return !!hidden && hidden !== form && !hidden.contains(form)
}

function kindOf(controls: Field['controls']): Field['kind'] | undefined {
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

export function byName(controls: Control[]): Map<string, Field['controls']> {
  const groups = new Map<string, Field['controls']>()
  for (const control of controls) {
    const name = control.name.trim()
    if (groups.has(name)) groups.get(name)!.push(control)
    else if (name) groups.set(name, [control])
  }
  return groups
}

export function fieldsOf(form: HTMLFormElement): Map<string, Field> {
  const open = controlsOf(form).filter((control) => !isLocked(control) && !isHidden(control, form))
  const fields = new Map<string, Field>()
  for (const [name, controls] of byName(open)) {
    const kind = kindOf(controls)
    const field = kind && { kind, controls }
    if (field && choicesOf(field).length) fields.set(name, field)
  }
  return fields
}

export const isRequired = ({ controls }: Field): boolean =>
  controls.some(({ required }) => required)
