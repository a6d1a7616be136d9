// Says truly of each failure whether the action ran.
import { chosenAnswer } from './action.js'
import type { OpenCall, Outcome } from './call.js'
import { errorText } from './errors.js'
import { BAD_RESULT, errorResult } from './results.js'

export const GONE = 'it is no longer available.'
export const OTHER_SUBJECT = 'it now acts on something else. List the tools again.'

export const OPENINGS = {
  unstarted: 'The tool did not run: ',
  running: 'The tool may have run, and its action may still happen. Check before you repeat it: ',
  threw: 'The tool may have run. Check before you repeat it: ',
  returned: 'The tool ran, so do not repeat it, but the call then failed: ',
}

/** The SDK's own word that a call may not go on. `reason` ends the sentence. */
export class Refusal extends Error {
  constructor(readonly reason: string) {
    super(OPENINGS.unstarted + reason)
  }
}

function answerFor({ phase, action, given }: OpenCall, error: unknown, isCancelled: boolean) {
  if (isCancelled) return errorResult(`${OPENINGS[action]}the call was cancelled.`)
  if (error instanceof Refusal) return errorResult(OPENINGS[action] + error.reason)
  // What `execute` throws and what the checks say keep their own text.
  if (phase === 'preparing' || (action === 'threw' && error === given)) {
    return chosenAnswer(error) ?? errorResult(error)
  }
  if (phase === 'formatting' && action === 'returned') {
    return chosenAnswer(error) ?? errorResult(BAD_RESULT + errorText(error))
  }
  return errorResult(OPENINGS[action] + errorText(error))
}

export function failure(call: OpenCall, error: unknown, isCancelled: boolean): Outcome {
  const ran = call.action !== 'unstarted'
  const answer = answerFor(call, error, isCancelled)
  if (isCancelled) return { outcome: 'cancelled', ran, error, answer }
  return { outcome: ran ? 'failed' : 'refused', ran, error, answer }
}
