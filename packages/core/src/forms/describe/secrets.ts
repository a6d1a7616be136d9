// The controls whose values no agent may read.
import { isPrivate, PRIVATE } from '../../dom/private.js'
import { controlsOf } from '../controls/find.js'
import { isBox, nameOf } from '../controls/kinds.js'
import type { Control } from '../controls/types.js'
import { membersOf } from '../dom.js'
import type { AnyFormOptions } from '../types.js'
import { isMasked } from './masked.js'

const SECRET_AUTOCOMPLETE = /password|\bcc-|one-time-code/i

/** These are matched against the words of a name, so that `shipping` has no `pin` in it. */
const SECRET_WORDS = [
  /pass ?(word|wort|wd|code|phrase)(?! ?less)/,
  /\b(pass|pwd?|pin|pincode|secret|token|ssn|otp|totp|mfa|cvc|cvv|cvn|csc)\b/,
  /\b(credit ?|debit ?)?(card|cc) ?(number|num|no|nr|code|exp\w*)\b|\b(credit|debit) ?card$/,
  /\b(security|verification|recovery|backup|auth|one ?time|2 fa) ?code\b/,
  /\b(api|private|secret|access) ?key\b|\bsocial ?security/,
]

/** For a name in any style, such as `cardNumber`, `user[card_number]` or `Card number`. */
export function isSecretName(name: string): boolean {
  const words =
    name
      .match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)
      ?.join(' ')
      .toLowerCase() ?? ''
  return SECRET_WORDS.some((pattern) => pattern.test(words))
}

export function isSecret(control: Control): boolean {
  // A list's value may be one of its private options.
  if (isPrivate(control) || control.querySelector(PRIVATE)) return true
  // "Show password" and "Pin this post" are no secrets.
  if (isBox(control)) return false
  // A select asks for a new password only to keep the browser's suggestions away.
  const autocomplete = (control.getAttribute('autocomplete') ?? '').replace(
    control.matches('[role=combobox]') ? 'new-password' : '',
    '',
  )
  return (
    SECRET_AUTOCOMPLETE.test(autocomplete) ||
    isSecretName(nameOf(control) || control.id) ||
    isMasked(control)
  )
}

export function secretControls(form: HTMLFormElement): Control[] {
  const named = ([...membersOf(form).elements] as Control[]).filter(
    ({ localName }) => localName !== 'fieldset' && localName !== 'button',
  )
  return [...new Set([...named, ...controlsOf(form)])].filter(isSecret)
}

export function secretNames(form: HTMLFormElement, { library }: AnyFormOptions): string[] {
  return secretControls(form).flatMap(
    (control) => nameOf(control) || library?.nameOf?.(control) || [],
  )
}
