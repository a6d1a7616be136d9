import { describeIssues, type FieldIssue } from '../field-issues.js'

/** Ends a call before its submit. `asRefusal` makes the agent's answer of it. */
export class Rejection extends Error {
  readonly isRejection = true

  /** `why` is a reason, which any `cause` completes, or else what is wrong with each field. */
  constructor(why: string | Iterable<FieldIssue>, options?: ErrorOptions) {
    super(typeof why === 'string' ? why : describeIssues([...why]), options)
  }
}
