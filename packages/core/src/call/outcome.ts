import type { OpenCall } from './call.js'
import { errorResult } from './results.js'

export const UNAVAILABLE = 'The tool did not run: it is no longer available.'

export interface Outcome {
  outcome: 'ok' | 'refused' | 'failed' | 'cancelled'
  /** `execute` was started. */
  ran: boolean
  error: unknown
  answer: unknown
}

export function failure(call: OpenCall, error: unknown, isCancelled: boolean): Outcome {
  const ran = call.action !== 'unstarted'
  if (isCancelled) {
    return { outcome: 'cancelled', ran, error, answer: errorResult('The call was cancelled.') }
  }
  return { outcome: ran ? 'failed' : 'refused', ran, error, answer: errorResult(error) }
}
