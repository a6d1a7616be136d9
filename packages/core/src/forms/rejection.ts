import type { FieldIssue } from './field-error.js'

/** How fill/ ends a call before its submit. `asRefusal` makes the agent's answer of it. */
export class Rejection extends Error {
  /** `why` is a reason, which any `cause` completes, or else what is wrong with each field. */
  constructor(
    readonly why: string | Iterable<FieldIssue>,
    options?: ErrorOptions,
  ) {
    super('The form was not submitted.', options)
  }
}
