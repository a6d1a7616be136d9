// Compares what a form holds with what the agent sent.
import { clip } from '../../values/errors.js'
import type { FieldIssue } from '../field-error.js'
import { isText, valueOf, type Value } from '../describe/contents.js'
import { NOT_SHOWN, showsItsValue } from './custom-controls.js'
import { isNative, nameOf } from '../controls/kinds.js'
import { choicesOf, kindOf, type Controls, type Field } from '../describe/fields.js'
import { isSameText } from '../describe/locks.js'
import { isBlank, isPlain, isSame, pathsIn } from '../paths.js'
import { stringify } from '../stringify.js'
import type { LiveForm } from '../fill/live-form.js'
import type { IsPrivate } from '../describe/privacy.js'

/** A submit's data by name. `FormData.getAll` would search all of it for each field. */
export type SubmittedValues = Map<string, FormDataEntryValue[]>

/** What one field, or one value of a form library, should hold. */
export interface Expectation {
  name: string
  sent: unknown
  /** What it held before. To be back at one of these is to have refused the value. */
  old: unknown[]
  /** `text` may be rewritten, as by a mask. `translated` went through the app's own `fill`, and `markup` through an editor too. */
  kind: 'exact' | 'text' | 'translated' | 'markup'
  /** What it holds now, and then what `data` has for it, if that is another matter. */
  read(data: SubmittedValues | undefined): unknown[]
  isShown?(): boolean
}

export const quote = (value: unknown, length = 50): string =>
  clip(stringify(value) ?? 'nothing', length)

const wordsOf = (value: unknown): string[] =>
  `${typeof value === 'string' ? value : stringify(value)}`
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? []

const withoutMarkup = (value: unknown) =>
  wordsOf(`${stringify(value)}`.replace(/<\/?\w[^>]*>|&#?\w+;|\\./g, '')).join('')

function hasWordsOf(sent: unknown, held: unknown): boolean {
  const words = new Set(wordsOf(held))
  return wordsOf(sent).every((word) => words.has(word))
}

/** A mask or a picker that already shows the value in its own way leaves the field as it was. */
function isReformatted(sent: unknown, held: unknown): boolean {
  if (isBlank(sent) || (!isNaN(Number(sent)) && !isNaN(Number(held)))) return false
  if (typeof held === 'object') return hasWordsOf(sent, held)
  return wordsOf(sent).join('') === wordsOf(held).join('')
}

/** The app's own `fill` may make a label or an object of a value, but another number is news. */
function isTranslation(sent: unknown, held: unknown): boolean {
  if (typeof sent === 'object' || typeof held === 'object' || !/\d/.test(`${held}`)) {
    return typeof held !== typeof sent || hasWordsOf(sent, held)
  }
  return isNaN(Number(held)) ? hasWordsOf(sent, held) : Number(sent) === Number(held)
}

function matchesInOrder(sent: unknown, held: unknown): boolean {
  if (!Array.isArray(sent) || !Array.isArray(held)) return matches(sent, held)
  return sent.length === held.length && sent.every((item, at) => matchesInOrder(item, held[at]))
}

export function matches(sent: unknown, held: unknown): boolean {
  if (sent === held) return true
  // A library may give a new row an empty value for each field that was left out.
  if (isPlain(sent) && isPlain(held)) {
    return Object.keys({ ...sent, ...held }).every((key) => matchesInOrder(sent[key], held[key]))
  }
  const hasObjects = [sent, held].flat().some((item) => isPlain(item) || item instanceof Date)
  if (!hasObjects) return isSameText(sent, held) || (isBlank(sent) && isBlank(held))
  return [sent, held].every(Array.isArray) ? matchesInOrder(sent, held) : isSame(sent, held)
}

function judge(expected: Expectation, held: unknown): 'kept' | 'rewritten' | 'lost' {
  const { sent, old, kind } = expected
  if (matches(sent, held)) return 'kept'
  // A mask that rejects every character may leave its own punctuation.
  const isEmpty = isBlank(held) || (!wordsOf(held).length && wordsOf(sent).length > 0)
  if (kind === 'exact' || isEmpty) return 'lost'
  const isOld = old.some((value) => matches(value, held))
  if (kind === 'markup') {
    if (withoutMarkup(sent) === withoutMarkup(held)) return 'kept'
    return !isOld && hasWordsOf(sent, held) ? 'rewritten' : 'lost'
  }
  if (isOld) return isReformatted(sent, held) ? 'rewritten' : 'lost'
  return kind === 'translated' && isTranslation(sent, held) ? 'kept' : 'rewritten'
}

export interface Differences {
  /** What each field became that does not hold what was sent. */
  changes: Map<string, unknown>
  /** What is wrong with each that has lost its value, or does not show it. */
  issues: Map<string, FieldIssue[1]>
}

export function readBack(
  expectations: Expectation[],
  isPrivate: IsPrivate,
  submitted?: FormData,
): Differences {
  const data: SubmittedValues | undefined = submitted && new Map()
  submitted?.forEach((value, name) => data!.get(name)?.push(value) ?? data!.set(name, [value]))
  const changes = new Map<string, unknown>()
  const issues = new Map<string, FieldIssue[1]>()

  for (const expected of expectations) {
    const { name, sent } = expected
    for (const held of expected.read(data)) {
      const verdict = judge(expected, held)
      if (verdict === 'kept') continue
      // An object may hold a private value beside those that the agent named.
      const parts = [held, sent].flatMap((value) => pathsIn({ [name]: value }))
      const isSecret = parts.some((part) => isPrivate(...part))
      // A field that has left the page, as a wizard's earlier step does, has not become anything.
      if (held !== undefined) changes.set(name, isSecret ? '(private)' : held)
      if (verdict === 'rewritten') continue
      if (isSecret) issues.set(name, 'did not keep the value.')
      else issues.set(name, `was set to ${quote(sent)}, but the page left it at ${quote(held)}.`)
    }
    if (!issues.has(name) && expected.isShown?.() === false) issues.set(name, NOT_SHOWN)
  }
  return { changes, issues }
}

/** A hidden input or a button of the same name adds entries that are not the field's. */
function valueInData(field: Field, entries: FormDataEntryValue[], shown: Value): unknown {
  if (isText(field)) return entries.includes(shown as string) ? shown : entries.at(-1)
  if (field.kind === 'list') return entries.filter(Boolean)
  const offered = new Set<unknown>(choicesOf(field)?.map(({ value }) => value))
  const chosen = entries.filter((entry) => offered.has(entry))
  if (field.kind === 'checkbox') return chosen.length > 0
  return field.kind === 'many' ? [...new Set(chosen)] : chosen.at(-1)
}

/** The field of that name as it is now, even if the page has locked or hidden it since it was filled. */
function currentField(live: LiveForm, name: string, filled: Field): Field | undefined {
  if (!filled.controls.every((control) => live.isAt(control, name))) {
    const controls = live.get(name)
    return live.field(name) ?? (controls && { kind: kindOf(controls) ?? 'text', controls })
  }
  if (filled.kind !== 'many') return filled
  // A group may have gained a box.
  const controls = new Set([...filled.controls, ...(live.field(name)?.controls ?? [])])
  return { ...filled, controls: [...controls] as Controls }
}

/** What the field shows, and then what is submitted for it, where that may differ. */
function readField(field: Field, data: SubmittedValues | undefined): unknown[] {
  const shown = valueOf(field)
  const held: unknown[] = [shown]
  const enabled = field.controls.filter((control) => !control.matches(':disabled')) as Controls
  if (enabled.length < field.controls.length) {
    held.push(enabled[0] && valueOf({ ...field, controls: enabled }))
  }
  // The browser submits nothing for a control without a name, and a custom one has its own spelling.
  const name = enabled[0] && isNative(enabled[0]) && nameOf(enabled[0]) && enabled[0].name
  if (data && name) held.push(valueInData(field, data.get(name) ?? [], shown))
  // A page may write 5 as 5.00.
  return field.kind === 'number' ? held.map((text) => text && String(Number(text))) : held
}

export function expectField(
  live: LiveForm,
  name: string,
  filled: Field,
  sent: unknown,
  old: unknown[],
): Expectation {
  return {
    name,
    sent,
    old,
    kind: isText(filled) ? 'text' : 'exact',
    read(data) {
      const field = currentField(live, name, filled)
      return field ? readField(field, data) : [undefined]
    },
    isShown: () => currentField(live, name, filled)?.controls.every(showsItsValue) ?? true,
  }
}
