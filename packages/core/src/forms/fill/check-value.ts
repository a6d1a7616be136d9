// Checks an agent's value against a field, without touching it.
import type { Value } from '../describe/contents.js'
import type { NativeControl } from '../controls/types.js'
import { choicesOf, isRequired, nativeOf, type Field } from '../describe/fields.js'
import { REQUIRED, violationOf } from '../describe/validity.js'
import { isBlank } from '../paths.js'

/** What is wrong with one value. */
export class Mismatch extends Error {}
/** The value is not of the field's kind, which no other field can change. */
export class WrongKind extends Mismatch {}
/** The field or the choice is missing or locked, though it may be on its way. */
export class NotReady extends Mismatch {}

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

function toText(value: unknown): string {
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

function checkRules(copy: NativeControl) {
  const violation = violationOf(copy)
  if (violation) throw new (copy.validity.typeMismatch ? WrongKind : Mismatch)(violation)
}

function checkText(control: NativeControl, text: string, validates: boolean): string {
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
  if (validates && copy) checkRules(copy)
  // The browser's own spelling is the same value, but text that has lost its line breaks is not.
  return control.localName === 'input' && /[\r\n]/.test(text.trim()) ? text : value
}

function checkNumber(
  control: NativeControl | undefined,
  value: unknown,
  validates: boolean,
): string {
  if (value === '' && control?.type !== 'range') return value
  const number = unquote(value)
  if (typeof number !== 'number' || !isFinite(number)) throw new WrongKind('must be a number.')
  if (!control) return String(number)
  const copy = tryOut(control, String(number))
  if (Number(copy.value) !== number) {
    throw new Mismatch(`is not on the slider. The nearest value is ${copy.value}.`)
  }
  if (validates) checkRules(copy)
  return String(number)
}

function checkBoolean(value: unknown): boolean {
  const plain = unquote(value)
  if (plain === true || plain === 1) return true
  if (plain === false || plain === 0) return false
  throw new WrongKind('must be true or false.')
}

function checkChoices(field: Field, list: unknown): string[] {
  if (!Array.isArray(list)) throw new WrongKind('must be an array.')
  const choices = choicesOf(field)
  const allowed = new Set(choices?.map(({ value }) => value))
  const chosen = list.map(toText)
  // A list whose options are not known yet refuses a label when it is opened.
  if (choices && !chosen.every((value) => allowed.has(value))) {
    const quoted = [...allowed].map((value) => JSON.stringify(value))
    throw new NotReady(`must be one of ${quoted.join(', ')}.`)
  }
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
    case 'text':
      return control ? checkText(control, toText(value), validates) : toText(value)
    case 'list':
      return checkList(field, unquote(value), validates)
    case 'number':
      return checkNumber(control, value, validates)
    case 'checkbox':
      return checkBoolean(value)
    case 'one':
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
