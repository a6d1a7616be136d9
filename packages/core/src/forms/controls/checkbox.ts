// A native checkbox or radio, also one that a UI kit hides beside a switch of its own.
import { isConcealed } from './hidden.js'
import type { Control, ControlKind } from './types.js'

export const isCheckable = (control: Control): control is HTMLInputElement =>
  control.localName === 'input' && /^(checkbox|radio)$/.test((control as HTMLInputElement).type)

/** Kits put their control right beside the field that stores its value. */
export function neighboursOf(control: Control): Element[] {
  return [control.previousElementSibling, control.nextElementSibling].filter((one) => !!one)
}

/** The switch, checkbox or radio that a person clicks in place of `box`. */
export function customBoxOf(box: Control): HTMLElement | undefined {
  const custom = neighboursOf(box).find((one) => one.matches('[aria-checked]:not(input)'))
  return custom && isConcealed(box) ? (custom as HTMLElement) : undefined
}

export const checkbox: ControlKind<HTMLInputElement> = {
  matches: isCheckable,
  typeOf: ({ type }) => type as 'checkbox' | 'radio',
  read: ({ checked }) => checked,
  set: (box) => (customBoxOf(box) ?? box).click(),
}
