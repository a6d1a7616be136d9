// The one question of read-back: does what the page holds mean the same as what the agent sent?
// Where that is in doubt the answer is no, which costs the agent one more call.
import { isSameText } from '../describe/locks.js'
import { isBlank, isPlain, isSame, pathsIn } from '../paths.js'
import { isDay, looksLikeIsoDay, readDay } from '../spelling/dates.js'
import { decimalMarkOf, readEitherAmount, type DecimalMark } from '../spelling/numbers.js'
import type { Spelling } from '../spelling/spelling.js'

const MASK_PUNCTUATION = /[-–()./:]/
const DATE_OR_TIME =
  /^(\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{4}[-/.]\d{1,2}[-/.]\d{1,2}|\d{1,2}(:\d\d)+)$/
/** Such as a phone number. Two groups could be a range, or a fraction. */
const GROUPED_DIGITS = /^\+?\(?\d+([-–().]+\d+){2,}$/

function isIdenticalInOrder(sent: unknown, held: unknown): boolean {
  if (!Array.isArray(sent) || !Array.isArray(held)) return isIdentical(sent, held)
  return sent.length === held.length && sent.every((item, at) => isIdenticalInOrder(item, held[at]))
}

/** The same value, though a field holds a number as text, and its choices in any order. */
export function isIdentical(sent: unknown, held: unknown): boolean {
  if (sent === held) return true
  // A library may give a new row an empty value for each field that was left out.
  if (isPlain(sent) && isPlain(held)) {
    return Object.keys({ ...sent, ...held }).every((key) =>
      isIdenticalInOrder(sent[key], held[key]),
    )
  }
  const hasObjects = [sent, held].flat().some((item) => isPlain(item) || item instanceof Date)
  if (!hasObjects) return isSameText(sent, held) || (isBlank(sent) && isBlank(held))
  return [sent, held].every(Array.isArray) ? isIdenticalInOrder(sent, held) : isSame(sent, held)
}

/** Without what may always differ: spacing and letter case. */
const folded = (text: string): string =>
  text.normalize().replace(/\s/g, '').toUpperCase().toLowerCase()

/** `held` is `sent` with punctuation put in, and nothing taken out. */
function isPunctuated(sent: string, held: string): boolean {
  let at = 0
  for (const character of held) {
    if (sent.startsWith(character, at)) at += character.length
    else if (!MASK_PUNCTUATION.test(character)) return false
  }
  return at === sent.length
}

/** Each number in the text, with its sign. A mask must not make 12.00 of 1200 beside a word either. */
const numbersIn = (text: string) => `${text.match(/(^-)?\.?\d+(\.\d+)?/g)}`

function isMasked(sent: string, held: string): boolean {
  if (DATE_OR_TIME.test(sent)) {
    const partsOf = (text: string) => `${text.split(/\D/).map(Number)}`
    return DATE_OR_TIME.test(held) && partsOf(sent) === partsOf(held)
  }
  if (GROUPED_DIGITS.test(sent)) {
    // Dots may be those of a version or an IP address, whose groups must stay.
    const groupsOf = (text: string) => `${text.match(/\+|\d+|[^-–().]/g)}`
    if (sent.includes('.')) return groupsOf(sent) === groupsOf(held)
    const bare = sent.replace(/[-–()]/g, '')
    return bare.length > 6 ? isPunctuated(bare, held) : groupsOf(sent) === groupsOf(held)
  }
  const mayBeNumber = /^-|^\D*\d*\.\d+\D*$/.test(held) || /\d\.\d/.test(sent)
  return isPunctuated(sent, held) && (!mayBeNumber || numbersIn(sent) === numbersIn(held))
}

/** A number of JavaScript's has a point, whatever the field has. */
function amountIn(value: unknown, mark: DecimalMark | undefined) {
  return readEitherAmount(`${value}`, typeof value === 'number' ? '.' : mark)
}

function textMeansSame(given: unknown, kept: unknown, spelling: Spelling): boolean {
  const [sent, held] = [`${given}`, `${kept}`]
  if (folded(sent) === folded(held)) return true
  if (!sent.trim()) return false
  if (looksLikeIsoDay(sent.trim())) {
    return readDay(held, spelling.dateFormat, spelling.language) === sent.trim()
  }
  // A leading zero makes a code of it, such as a postcode, which must keep that zero.
  const wanted = /^\s*0\d/.test(sent) ? undefined : amountIn(given, spelling.decimalMark)
  const shown = amountIn(kept, spelling.decimalMark ?? decimalMarkOf(spelling.language))
  if (wanted && shown) return wanted.value === shown.value && [shown.unit, ''].includes(wanted.unit)
  return isMasked(folded(sent), folded(held))
}

/** A `Date`, or the object of a library such as Day.js. */
export function asDate(value: unknown): Date | undefined {
  const time: unknown = typeof value === 'object' && value?.valueOf?.()
  return typeof time === 'number' ? new Date(time) : undefined
}

function isSameTime(sent: unknown, held: Date, { dateFormat }: Spelling): boolean {
  if (typeof sent === 'number') return sent === held.getTime()
  if (typeof sent !== 'string') return asDate(sent)?.getTime() === held.getTime()
  const day = readDay(sent, dateFormat)
  if (!day) return isDay(sent.slice(0, 10)) && Date.parse(sent) === held.getTime()
  // Apps keep a day as its midnight in UTC, or as any time of it where the person is.
  const local = new Date(held.getTime() - held.getTimezoneOffset() * 60_000)
  return held.getTime() === Date.parse(day) || !!local.toJSON()?.startsWith(day)
}

export function meansSame(sent: unknown, held: unknown, spelling: Spelling = {}): boolean {
  if (sent === held || isSame(sent, held)) return true
  if (isBlank(sent) || isBlank(held)) {
    return (
      [sent, held].every((value) => isBlank(value) || !`${value}`.trim()) || `${sent}` === `${held}`
    )
  }
  const date = asDate(held)
  if (date) return isSameTime(sent, date, spelling)

  if (Array.isArray(sent) && Array.isArray(held)) {
    return sent.length === held.length && sent.every((item, at) => meansSame(item, held[at]))
  }
  if (isPlain(sent) && isPlain(held)) {
    return Object.keys(sent).every((key) => meansSame(sent[key], held[key]))
  }
  // A picker may hold the whole option, `{ id, label }`, or a range as a list of its ends.
  if (isPlain(sent) && Array.isArray(held)) return meansSame(Object.values(sent), held)
  if (isPlain(held)) return pathsIn(held).some(([, part]) => meansSame(sent, part))
  // A field for tags shows a list as one text.
  if (Array.isArray(sent) || Array.isArray(held)) {
    const listOf = (value: unknown) => (Array.isArray(value) ? value : `${value}`.split(','))
    return meansSame(listOf(sent), listOf(held))
  }
  if (isPlain(sent)) return false
  return textMeansSame(sent, held, spelling)
}

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', nbsp: ' ' }

/** The text in an editor's HTML, or in its JSON. */
function withoutMarkup(markup: string): string {
  const texts = /^[{[]/.test(markup) && [
    ...markup.matchAll(/"(?:text|insert)":("(?:\\.|[^"\\])*")/g),
  ]
  if (texts && texts.length) return texts.map(([, text]) => JSON.parse(text!)).join('')
  return markup
    .replace(/<\/?\w[^>]*>/g, '')
    .replace(/&(#?)(\w+);/g, (whole, isCode, name) =>
      isCode ? String.fromCharCode(Number(`0${name}`)) : (ENTITIES[name] ?? whole),
    )
}

/** An editor stores its text with markup of its own. */
export function meansSameInMarkup(sent: unknown, held: unknown): boolean {
  const texts = [held, withoutMarkup(`${held}`)]
  return texts.some((text) => meansSame(sent, text) || meansSame(withoutMarkup(`${sent}`), text))
}

/**
 * The app's own `fill` may put words around a text, such as a title before a name. To refuse that
 * would leave an agent no value to send. The `old` text of a field proves nothing, nor does a number.
 */
export function isExtended(sent: unknown, held: unknown, old: unknown): boolean {
  if (typeof sent !== 'string' || typeof held !== 'string' || held === old) return false
  return (
    /\p{L}/u.test(sent) && !/\d/.test(held.replace(sent, '')) && ` ${held} `.includes(` ${sent} `)
  )
}
