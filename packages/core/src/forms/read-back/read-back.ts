// Compares what a form holds with what the agent sent.
import { clip } from '../../values/errors.js'
import type { IsPrivate } from '../describe/privacy.js'
import type { FieldIssue } from '../field-error.js'
import { isPlain, pathsIn, type Entries } from '../paths.js'
import { stringify } from '../stringify.js'
import { NOT_SHOWN } from './custom-controls.js'
import { meansSame } from './same-meaning.js'

/** Of a value in a refusal. The page's own is told at length, since the agent may send just that. */
const MAX_SENT_LENGTH = 50
const MAX_HELD_LENGTH = 500

/** A submit's data by name. `FormData.getAll` would search all of it for each field. */
export type SubmittedValues = Map<string, FormDataEntryValue[]>

/** What one field, or one value of a form library, should hold. */
export interface Expectation {
  name: string
  sent: unknown
  /** What it holds now, and then what `data` has for it, if that is another matter. */
  read(data: SubmittedValues | undefined): unknown[]
  meansSame(sent: unknown, held: unknown): boolean
  isShown?(): boolean
  /** A sentence that helps the agent to send a value which the field keeps. */
  advise?(held: unknown): string | undefined
}

/** A value that the page has not kept. `held` is `undefined` if the form would not send the field. */
export interface Loss {
  expected: Expectation
  /** That of the field, or of the part of a row that differs. */
  name: string
  sent: unknown
  held: unknown
}

export const quote = (value: unknown, length: number): string =>
  clip(stringify(value) ?? 'nothing', length)

/** A list is too long to quote, so its rows are told apart. */
function narrow(loss: Loss, isInRow = false): Loss[] {
  const { name, sent, held } = loss
  const areRows =
    Array.isArray(sent) && Array.isArray(held) && sent.length === held.length && sent.every(isPlain)
  if (!areRows && !(isInRow && isPlain(sent) && isPlain(held))) return [loss]
  const parts = Object.entries(sent).flatMap(([key, part]) => {
    const inner = { ...loss, name: `${name}.${key}`, sent: part, held: (held as Entries)[key] }
    return meansSame(inner.sent, inner.held) ? [] : narrow(inner, true)
  })
  return parts.length ? parts : [loss]
}

export function findLosses(expectations: Expectation[], submitted?: FormData): Loss[] {
  const data: SubmittedValues | undefined = submitted && new Map()
  submitted?.forEach((value, name) => data!.get(name)?.push(value) ?? data!.set(name, [value]))

  return expectations.flatMap((expected) => {
    const { name, sent } = expected
    const lost = expected.read(data).filter((held) => !expected.meansSame(sent, held))
    return lost.length ? narrow({ expected, name, sent, held: lost.at(-1) }) : []
  })
}

/** An object may hold a private value beside those that the agent named. */
export function isPrivateLoss({ name, sent, held }: Loss, isPrivate: IsPrivate): boolean {
  const parts = [held, sent].flatMap((value) => pathsIn({ [name]: value }))
  return parts.some((part) => isPrivate(...part))
}

function describeLoss({ expected, sent, held }: Loss): string {
  const [given, left] = [quote(sent, MAX_SENT_LENGTH), quote(held, MAX_HELD_LENGTH)]
  const advice = expected.advise?.(held) ?? ''
  return `was set to ${given}, but the page left it at ${left}. ${advice}`.trim()
}

/** What is wrong with each field that has lost its value, or does not show it. */
export function readBack(
  expectations: Expectation[],
  isPrivate: IsPrivate,
  submitted?: FormData,
): FieldIssue[] {
  const issues = new Map<string, string>()
  for (const loss of findLosses(expectations, submitted)) {
    const issue = isPrivateLoss(loss, isPrivate) ? 'did not keep the value.' : describeLoss(loss)
    // A field's own words come before those about its library's value.
    if (!issues.has(loss.name)) issues.set(loss.name, issue)
  }
  for (const { name, isShown } of expectations) {
    if (!issues.has(name) && isShown?.() === false) issues.set(name, NOT_SHOWN)
  }
  return [...issues]
}
