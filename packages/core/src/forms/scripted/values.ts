// Checks an agent's values against the fields, without touching any.
import { FieldError, type FieldIssue } from '../field-error.js'
import { choicesOf, fieldsOf, isRequired, type Control, type Field } from './fields.js'
import { REQUIRED, violationOf } from './validity.js'

export type Value = string | number | boolean | string[]

/** What is wrong with one value. */
class Mismatch extends Error {}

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
  if (typeof value === 'object') throw new Mismatch('must be a string.')
  return String(value)
}

/** A stand-in for the control, outside the page, that holds `text`. */
function tryOut(control: Control, text: string): Control {
  const copy = control.cloneNode() as Control
  // A date's limits often follow another field, so they are checked once all are filled.
  if (control.type in EXAMPLES && !control.hasAttribute('step')) {
    copy.removeAttribute('min')
    copy.removeAttribute('max')
  }
  copy.setCustomValidity('')
  copy.value = text
  return copy
}

function checkRules(copy: Control) {
  const violation = violationOf(copy)
  if (violation) throw new Mismatch(violation)
}

function checkText(control: Control, text: string, validates: boolean): string {
  const copy = tryOut(control, text)
  const example = EXAMPLES[control.type]
  const isMalformed = control.type === 'color' ? !/^#[\da-f]{6}$/i.test(text) : text && !copy.value
  if (example && isMalformed) throw new Mismatch(`must be a valid value such as ${example}.`)

  // The browser holds only typed text to these two.
  const { minLength, maxLength } = control as HTMLInputElement
  const { length } = copy.value
  if (maxLength >= 0 && length > maxLength) {
    throw new Mismatch(`must have at most ${maxLength} characters.`)
  }
  if (validates && length && length < minLength) {
    throw new Mismatch(`must have at least ${minLength} characters.`)
  }
  if (validates) checkRules(copy)
  return text
}

function checkNumber(control: Control, value: unknown, validates: boolean): number | '' {
  if (value === '' && control.type === 'number') return value
  const number = unquote(value)
  if (typeof number !== 'number' || !isFinite(number)) throw new Mismatch('must be a number.')
  const copy = tryOut(control, String(number))
  if (Number(copy.value) !== number) {
    throw new Mismatch(`is not on the slider. The nearest value is ${copy.value}.`)
  }
  if (validates) checkRules(copy)
  return number
}

function checkBoolean(value: unknown): boolean {
  const plain = unquote(value)
  if (plain === true || plain === 1) return true
  if (plain === false || plain === 0) return false
  throw new Mismatch('must be true or false.')
}

function checkChoice(field: Field, value: unknown): string {
  const allowed = choicesOf(field).map((choice) => choice.value)
  if (typeof value !== 'object' && allowed.includes(String(value))) return String(value)
  throw new Mismatch(`must be one of ${allowed.map((text) => JSON.stringify(text)).join(', ')}.`)
}

function checkChoices(field: Field, value: unknown): string[] {
  const list = unquote(value)
  if (!Array.isArray(list)) throw new Mismatch('must be an array.')
  const chosen = list.map((item) => checkChoice(field, item))
  if (new Set(chosen).size < chosen.length) throw new Mismatch('must not repeat a value.')
  return chosen
}

function checkValue(field: Field, value: unknown, validates: boolean): Value {
  const [control] = field.controls
  switch (field.kind) {
    case 'text':
      return checkText(control, toText(value), validates)
    case 'number':
      return checkNumber(control, value, validates)
    case 'checkbox':
      return checkBoolean(value)
    case 'one':
      return checkChoice(field, value)
    case 'many':
      return checkChoices(field, value)
  }
}

const isBlank = (value: Value) => (Array.isArray(value) ? !value.length : !value && value !== 0)

/**
 * The values as the fields take them, or throws a `FieldError`. `null` names no field. `validates`
 * adds the rules of HTML validation to those of each field's type.
 */
export function checkValues(
  form: HTMLFormElement,
  args: object,
  validates: boolean,
): Record<string, Value> {
  const fields = fieldsOf(form)
  const values: [string, Value][] = []
  const issues: FieldIssue[] = []

  for (const [name, given] of Object.entries(args)) {
    if (given == null) continue
    const field = fields.get(name)
    try {
      if (!field) throw new Mismatch('is not a field that can be set.')
      const value = checkValue(field, given, validates)
      if (validates && isRequired(field) && isBlank(value)) throw new Mismatch(REQUIRED)
      values.push([name, value])
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error
      issues.push([name, error.message])
    }
  }
  if (issues.length) throw new FieldError(issues)
  return Object.fromEntries(values)
}
