import { clip, errorText } from '../values/errors.js'
import { Refusal } from '../values/refusal.js'

/** Together these stay within the 1,500 characters that Chrome recommends for an output. */
const MAX_FIELDS = 8
const MAX_LENGTH = 1280

/** A field's name or path, and what is wrong with it. The name is empty for the whole form. */
export type FieldIssue = readonly [name: string, message: string]

/**
 * Fails a submit with the errors that the form shows. An agent reads them by name. A person sees
 * them on the page, so their submit is neither logged nor passed to `onError`.
 * @example throw new FieldError([['email', 'This address is taken.']])
 */
export class FieldError extends Error {
  override readonly name = 'FieldError'
  readonly issues: readonly FieldIssue[]

  /** Each error is a message, or an object that has one. */
  constructor(errors: Iterable<readonly [name: string, error: unknown]>) {
    const all = [...errors].map(([name, error]): FieldIssue => [name, errorText(error)])
    const told = all.slice(0, MAX_FIELDS)
    const lines = told.map(([name, message]) =>
      clip(name ? `${name}: ${message}` : message, Math.floor(MAX_LENGTH / told.length)),
    )
    if (all.length > MAX_FIELDS) lines.push(`and ${all.length - MAX_FIELDS} more`)
    if (all.some(([name]) => name)) lines.unshift('Some fields are invalid.')
    super(lines.join('\n') || 'The form is invalid.')
    this.issues = all
  }
}

/** Ends an agent's call before its submit, and says what is wrong with each field. */
export class FieldRefusal extends Refusal {
  constructor(issues: Iterable<FieldIssue>) {
    const cause = new FieldError(issues)
    super(cause.message, { cause })
  }
}
