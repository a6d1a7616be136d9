// Asks the right kind about any control.
import { checkbox } from './checkbox.js'
import { select } from './select.js'
import { text } from './text.js'
import type { Control, ControlKind, ControlType, NativeControl, Value } from './types.js'

const NATIVE: ControlKind[] = [checkbox, select, text]
/** The first that matches an element has it. */
const KINDS: ControlKind[] = [...NATIVE]

export const findKind = (element: Control): ControlKind | undefined =>
  KINDS.find((kind) => kind.matches(element))

/** A page may turn a control into none during a call, such as by making it a hidden input. */
export const kindFor = (control: Control): ControlKind => findKind(control) ?? text

/** The control holds its value itself, and HTML's rules apply to that value. */
export const isNative = (control: Control): control is NativeControl =>
  NATIVE.includes(kindFor(control))

export const typeOf = (control: Control): ControlType => kindFor(control).typeOf(control)

/** The text of a control, whether it is checked, or the values that are selected in it. */
export const contentOf = (control: Control): Value => kindFor(control).read(control)

/** A checkbox, a switch or a radio, native or not. */
export const isBox = (control: Control): boolean => /checkbox|radio/.test(typeOf(control))

/** The name under which the browser submits the control, or the empty string. */
export const nameOf = (control: Control): string => control.getAttribute('name')?.trim() ?? ''

/** What stands for a checkbox or a radio in its group. */
export const boxValueOf = (box: Control): string => (box as HTMLInputElement).value
