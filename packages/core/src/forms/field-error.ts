import { errorText } from '../values/errors.js'
import { describeIssues, type FieldIssue } from './field-issues.js'

/**
 * Fails a submit with the errors that the form shows. An agent reads them by name. A person sees
 * them on the page, so their submit is neither logged nor passed to `onError`.
 * @example throw new FieldError([['email', 'This address is taken.']])
 */
export class FieldError extends Error {
  override readonly name = 'FieldError'
  /** For the SDK's own use. */
  readonly isShown = true
  readonly issues: readonly FieldIssue[]

  /** Each error is a message, or an object that has one. */
  constructor(errors: Iterable<readonly [name: string, error: unknown]>) {
    const all = [...errors].map(([name, error]): FieldIssue => [name, errorText(error)])
    super(describeIssues(all))
    this.issues = all
  }
}
