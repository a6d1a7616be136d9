// Writes an agent's number or day as a text field itself would.
import type { Field } from '../describe/fields.js'
import { Mismatch } from '../fill/mismatch.js'
import { formatOfSample, isDay, looksLikeIsoDay, writeDay } from './dates.js'
import { decimalMarkOf } from './numbers.js'
import { spellingOf, type Spelling } from './spelling.js'

const DECIMAL = /^-?\d+\.\d+$/
/** A point before three digits may also group thousands. */
const DECIMAL_OR_GROUPED = /^-?[1-9]\d{0,2}\.\d{3}$/

/** The browser has one spelling for its own types of field, and prose and passwords have none. */
export const hasOwnSpelling = ({ kind, controls: [control] }: Field): boolean =>
  kind === 'text' &&
  control.localName !== 'textarea' &&
  /^(text|tel|)$/.test(control.getAttribute('type') ?? '')

function spellDecimal(control: Element, given: unknown, shown: unknown, spelling: Spelling) {
  const { decimalMark, language } = spelling
  const text = `${given}`.trim()
  const withComma = text.replace('.', ',')
  if (decimalMark === ',' && (typeof given === 'number' || !DECIMAL_OR_GROUPED.test(text))) {
    return withComma
  }
  const isNumber =
    typeof given === 'number' || control.matches('[inputmode=decimal], [inputmode=numeric]')
  const showsGroups = !language && DECIMAL_OR_GROUPED.test(`${shown}`)
  const mayHaveComma = decimalMark
    ? decimalMark === ','
    : isNumber && (showsGroups || decimalMarkOf(language) === ',')
  if (!mayHaveComma || !DECIMAL_OR_GROUPED.test(text)) return
  const whole = text.replace('.', '')
  throw new Mismatch(
    `seems to have a decimal comma, so ${text} is unclear. Send "${withComma}" or "${whole}".`,
  )
}

/** `text` is `given` as a string. `shown` is what the field holds now. */
export function spell(field: Field, given: unknown, text: string, shown: unknown): string {
  const clean = text.trim()
  const isDate = looksLikeIsoDay(clean)
  if ((!isDate && !DECIMAL.test(clean)) || !hasOwnSpelling(field)) return text
  const [control] = field.controls
  const spelling = spellingOf(control, [shown])
  if (!isDate) return spellDecimal(control, given, shown, spelling) ?? text

  const { dateFormat } = spelling
  if (!dateFormat) return text
  if (!isDay(clean)) throw new Mismatch(`must be a day that exists, which ${clean} is not.`)
  return writeDay(clean, dateFormat)
}

export function adviseOnSpelling({ dateFormat }: Spelling, held: unknown): string | undefined {
  const format = dateFormat ?? formatOfSample(`${held}`)
  return format && `It writes a day as ${format}.`
}
