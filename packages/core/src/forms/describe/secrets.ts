import { membersOf } from '../dom.js'
import type { AnyFormOptions } from '../types.js'
import type { NativeControl } from '../controls/types.js'

/** The name counts too, since a button that shows a password turns its field into text. */
export const SECRET = /passw|\bcc-|one-time-code/i

export function secretControls(form: HTMLFormElement): NativeControl[] {
  return ([...membersOf(form).elements] as NativeControl[]).filter(
    (control) =>
      SECRET.test(`${control.type} ${control.name} ${control.getAttribute('autocomplete')}`) ||
      control.closest('[data-webmcp-private]'),
  )
}

export function secretNames(form: HTMLFormElement, { library }: AnyFormOptions): string[] {
  return secretControls(form).flatMap((control) => control.name || library?.nameOf?.(control) || [])
}
