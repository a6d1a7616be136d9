// Checks an agent's value against a field, without touching it.
import { isPrivate } from '../../dom/private.js'
import { valueOf, type Value } from '../describe/contents.js'
import type { NativeControl } from '../controls/types.js'
import { choicesOf, isRequired, nativeOf, type Field } from '../describe/fields.js'
import { REQUIRED, violationOf } from '../describe/validity.js'
import { isBlank } from '../paths.js'
import { spell } from '../spelling/spell.js'
import { describeChoices, matchChoice, spellingsOf } from './match-choice.js'
import { Mismatch, NotReady, WrongKind } from './mismatch.js'

export { Mismatch, NotReady, WrongKind }

export const NO_FIELD = 'is not a field that can be set.'

const FREE_TEXT = /^(text|textarea|search|tel|password)$/

const EXAMPLES: Record<string, string> = {
  date: '2030-01-31',
  month: '2030-01',
  week: '2030-W05',
  time: '14:30',
  'datetime-local': '2030-01-31T14:30',
  color: '#1a2b3c',
}

/** An agent may send any value as JSON text. */
function unquote(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** JSON has rounded such a number before it got here. */
const isRounded = (value: unknown) => Number.isInteger(value) && !Number.isSafeInteger(value)

function toText(value: unknown): string {
  if (isRounded(value))
    throw new WrongKind('has too many digits for a number. Send it as a string.')
  if (typeof value === 'object') throw new WrongKind('must be a string.')
  return String(value)
}

/** A stand-in for the control, outside the page, that holds `text`. */
function tryOut(control: NativeControl, text: string): NativeControl {
  const copy = control.cloneNode() as NativeControl
  // A date's limits often follow another field, so they are checked once all are filled.
  if (control.type in EXAMPLES && !control.hasAttribute('step')) {
    copy.removeAttribute('min')
    copy.removeAttribute('max')
  }
  copy.setCustomValidity('')
  copy.value = text
  return copy
}

function checkRules(copy: NativeControl, control: NativeControl) {
  const violation = violationOf(copy, control)
  if (violation) throw new (copy.validity.typeMismatch ? WrongKind : Mismatch)(violation)
}

function checkExactText(control: NativeControl, text: string, validates: boolean): string {
  if (control.localName === 'input' && /[\r\n]/.test(text.trim())) {
    throw new Mismatch('takes only one line.')
  }
  // A stand-in costs more than all else in a fill, and most text has no rule that needs one.
  const isFree =
    FREE_TEXT.test(control.type) && !control.hasAttribute('pattern') && !/[\r\n]/.test(text)
  const copy = isFree ? undefined : tryOut(control, text)
  const value = copy?.value ?? text
  const example = EXAMPLES[control.type]
  const isMalformed = control.type === 'color' ? !/^#[\da-f]{6}$/i.test(text) : text && !value
  if (example && isMalformed) throw new WrongKind(`must be a valid value such as ${example}.`)

  // The browser holds only typed text to these two.
  const { minLength, maxLength } = control as HTMLInputElement
  const { length } = value
  if (maxLength >= 0 && length > maxLength) {
    throw new Mismatch(`must have at most ${maxLength} characters.`)
  }
  if (validates && length && length < minLength) {
    throw new Mismatch(`must have at least ${minLength} characters.`)
  }
  if (validates && copy) checkRules(copy, control)
  return value
}

/** Spaces around free text may be meant, so they are dropped only where the field refuses them. */
function checkText(control: NativeControl, text: string, validates: boolean): string {
  const clean = control.type in EXAMPLES ? text.trim().toUpperCase() : text.trim()
  try {
    return checkExactText(control, text, validates)
  } catch (error) {
    if (!clean || clean === text || control.type === 'password') throw error
    return checkExactText(control, clean, validates)
  }
}

function checkNumber(
  control: NativeControl | undefined,
  value: unknown,
  validates: boolean,
): string {
  if (value === '' && control?.type !== 'range') return value
  const number = unquote(value)
  if (typeof number !== 'number' || !isFinite(number)) throw new WrongKind('must be a number.')
  if (isRounded(number)) throw new WrongKind('has more digits than a number can hold.')
  if (!control) return String(number)
  const copy = tryOut(control, String(number))
  if (Number(copy.value) !== number) {
    const nearest = isPrivate(control) ? '' : ` The nearest value is ${copy.value}.`
    throw new Mismatch(`is not on the slider.${nearest}`)
  }
  if (validates) checkRules(copy, control)
  return String(number)
}

function checkBoolean(value: unknown): boolean {
  const plain = unquote(typeof value === 'string' ? value.toLowerCase() : value)
  if (plain === true || plain === 1) return true
  if (plain === false || plain === 0) return false
  throw new WrongKind('must be true or false.')
}

function checkChoices(field: Field, list: unknown): string[] {
  if (!Array.isArray(list)) throw new WrongKind('must be an array.')
  const choices = choicesOf(field)
  const allowed = new Set(choices?.map(({ value }) => value))
  const chosen = list.map(toText).map((text) => {
    // A list whose options are not known yet refuses a label when it is opened.
    if (!choices || allowed.has(text)) return text
    const meant = matchChoice(text, spellingsOf(choices))
    if (meant === undefined) throw new NotReady(describeChoices(text, choices))
    return meant
  })
  if (new Set(chosen).size < chosen.length) throw new WrongKind('must not repeat a value.')
  return chosen
}

function checkList({ controls }: Field, list: unknown, validates: boolean): string[] {
  if (!Array.isArray(list)) throw new WrongKind('must be an array.')
  if (list.length > controls.length) throw new NotReady(`takes at most ${controls.length} items.`)
  return list
    .map((item, at) => checkText(controls[at] as NativeControl, toText(item), validates))
    .filter(Boolean)
}

function convert(field: Field, value: unknown, validates: boolean): Value {
  const control = nativeOf(field)
  switch (field.kind) {
    case 'text': {
      const text = spell(field, value, toText(value), valueOf(field))
      return control ? checkText(control, text, validates) : text
    }
    case 'list':
      return checkList(field, unquote(value), validates)
    case 'number':
      return checkNumber(control, value, validates)
    case 'checkbox':
      return checkBoolean(value)
    case 'one':
      // Only once it is open does a list tell whether it takes several.
      if (Array.isArray(value) && !choicesOf(field)) return checkChoices(field, value)
      return checkChoices(field, [value])[0]!
    case 'many':
      return checkChoices(field, unquote(value))
  }
}

/**
 * The value as the field takes it, or throws a `Mismatch`. `validates` adds the rules of HTML
 * validation to those of the field's type.
 */
export function checkValue(field: Field | undefined, given: unknown, validates: boolean): Value {
  if (!field) throw new NotReady(NO_FIELD)
  const value = convert(field, given, validates)
  if (validates && isRequired(field) && isBlank(value)) throw new Mismatch(REQUIRED)
  return value
}

/** What `checkValue` would throw. */
export function findMismatch(...check: Parameters<typeof checkValue>): Mismatch | undefined {
  try {
    checkValue(...check)
  } catch (error) {
    if (error instanceof Mismatch) return error
    throw error
  }
}
