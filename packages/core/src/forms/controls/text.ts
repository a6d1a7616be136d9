// An <input> that takes text, a number or a date, and a <textarea>.
import type { ControlKind } from './types.js'

const NOT_TYPED = /^(hidden|file|submit|reset|button|image|checkbox|radio)$/

export const text: ControlKind<HTMLInputElement> = {
  matches: (element) =>
    element.localName === 'textarea' ||
    (element.localName === 'input' && !NOT_TYPED.test((element as HTMLInputElement).type)),
  typeOf: ({ type }) => (type === 'number' || type === 'range' ? 'number' : 'text'),
  read: ({ value }) => value,
  set: (input, value, user) => user.type(input, value as string),
}
