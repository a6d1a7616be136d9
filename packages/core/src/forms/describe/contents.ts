// What a field holds.
import { boxValueOf, contentOf, isBox } from '../controls/kinds.js'
import type { Control, Value } from '../controls/types.js'
import type { Field } from './fields.js'

export type { Value }

export const isText = ({ kind }: Field): boolean => kind === 'text' || kind === 'number'

export function valueOf(field: Field, read: (control: Control) => Value = contentOf): Value {
  const { kind, controls } = field
  const [first] = controls
  if (isText(field) || kind === 'checkbox') return read(first)
  if (kind === 'list') return entriesIn(controls, read)
  const chosen = isBox(first) ? controls.filter(read).map(boxValueOf) : (read(first) as string[])
  return kind === 'many' ? chosen : (chosen[0] ?? '')
}

/** All that some controls hold, as a list, whichever kind of field they make. */
export function entriesIn(controls: Control[] = [], read = contentOf): string[] {
  const entriesOf = (control: Control) =>
    isBox(control) ? read(control) && boxValueOf(control) : read(control)
  return controls.flatMap(entriesOf).filter(Boolean) as string[]
}

/** The value as the schema describes it. */
export function asArgument({ kind }: Field, value: Value): Value | number {
  return kind === 'number' && value ? Number(value) : value
}
