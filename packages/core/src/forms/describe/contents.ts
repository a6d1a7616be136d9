// What a control or a field holds.
import { isCheckable, isSelect, type Control, type Field } from './fields.js'

/** What a field holds. A number is its text, and a list is that of the chosen values. */
export type Value = string | boolean | string[]

export const isText = ({ kind }: Field): boolean => kind === 'text' || kind === 'number'

/** The text of a control, whether it is checked, or the values that are selected in it. */
export function contentOf(control: Control): Value {
  if (isCheckable(control)) return control.checked
  if (!isSelect(control)) return control.value
  return [...control.options].filter(({ selected }) => selected).map(({ value }) => value)
}

export function valueOf(field: Field, read: (control: Control) => Value = contentOf): Value {
  const [first] = field.controls
  if (isText(field) || field.kind === 'checkbox') return read(first)
  const chosen = isSelect(first)
    ? (read(first) as string[])
    : field.controls.filter(read).map(({ value }) => value)
  return field.kind === 'many' ? chosen : (chosen[0] ?? '')
}

/** All that some controls hold, as a list, whichever kind of field they make. */
export function entriesIn(controls: Control[] = [], read = contentOf): string[] {
  const entriesOf = (control: Control) =>
    isCheckable(control) ? read(control) && control.value : read(control)
  return controls.flatMap(entriesOf).filter(Boolean) as string[]
}

/** The value as the schema describes it. */
export function asArgument({ kind }: Field, value: Value): Value | number {
  return kind === 'number' && value ? Number(value) : value
}
