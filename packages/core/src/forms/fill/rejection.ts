import type { FieldIssue } from '../field-error.js'

/** Ends a call before its submit. `asRefusal` makes a `Refusal` of it, which this chunk cannot. */
export class Rejection extends Error {
  /** `why` is a reason, or else what is wrong with each field. */
  constructor(
    readonly why: string | Iterable<FieldIssue>,
    options?: ErrorOptions,
  ) {
    super('The form was not submitted.', options)
    this.name = 'Rejection'
  }
}
