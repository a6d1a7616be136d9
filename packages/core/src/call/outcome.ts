// Says truly of each failure whether the action ran.
import type { Outcome } from '../page/calls.js'
import type { CallState, WebMCPToolResponse } from '../types/call.js'
import { errorText } from '../values/errors.js'
import { CANCELLED, DID_NOT_RUN, Refusal } from '../values/refusal.js'
import { chosenAnswer } from './answer.js'
import { BAD_RESULT, errorResult, isResponse } from './results.js'

export const OPENINGS = {
  unstarted: DID_NOT_RUN,
  running: 'The tool may have run, and its action may still happen. Check before you repeat it: ',
  threw: 'The tool may have run. Check before you repeat it: ',
  returned: 'The tool ran, so do not repeat it, but the call then failed: ',
}

/** The action returned, but no answer could be made of its result. */
export class BadResult {
  constructor(readonly cause: unknown) {}
}

interface FailedCall {
  readonly state: CallState
  readonly hasStarted: boolean
  readonly mayHaveRun: boolean
  /** What `execute` returned or threw. */
  readonly given: unknown
}

/** The content of each answer that refused a call. One for invalid arguments has no opening. */
const refusals = new WeakSet<object>()

/** The reason, if `error` passes on the refusal of a call that the app's code made to another tool. */
function nestedRefusal(error: unknown): string | undefined {
  const text = errorText(error)
  if (text.startsWith(DID_NOT_RUN)) return text.slice(DID_NOT_RUN.length)
  const returned = (error as Error | undefined)?.cause as WebMCPToolResponse | undefined
  return refusals.has(returned?.content as object) ? text : undefined
}

function openingFor({ state, hasStarted, mayHaveRun }: FailedCall): string {
  if (hasStarted) return OPENINGS[state as 'running' | 'returned' | 'threw']
  return mayHaveRun ? OPENINGS.threw : OPENINGS.unstarted
}

function answerFor(call: FailedCall, thrown: unknown, isCancelled: boolean) {
  const { state, hasStarted, mayHaveRun, given } = call
  const error = thrown instanceof BadResult ? thrown.cause : thrown
  const opening = openingFor(call)
  if (isCancelled) return errorResult(opening + CANCELLED)
  if (error instanceof Refusal) return errorResult(opening + error.reason)
  // As it stands it would say that nothing happened, though this call's own action had started.
  const nested = hasStarted && nestedRefusal(error)
  if (nested) return errorResult(`${opening}a call that it made was refused: ${nested}`)
  // What `execute` throws and what the checks say keep their own text.
  if ((state === 'preparing' && !mayHaveRun) || (state === 'threw' && error === given)) {
    return chosenAnswer(error) ?? errorResult(error)
  }
  if (error !== thrown) return chosenAnswer(error) ?? errorResult(BAD_RESULT + errorText(error))
  return errorResult(opening + errorText(error))
}

export function failure(call: FailedCall, thrown: unknown, isCancelled: boolean): Outcome {
  const error = thrown instanceof BadResult ? thrown.cause : thrown
  const ran = call.hasStarted || call.mayHaveRun
  const answer = answerFor(call, thrown, isCancelled)
  if (!ran) refusals.add(answer.content)
  if (isCancelled) return { outcome: 'cancelled', ran, error, answer }
  return { outcome: ran ? 'failed' : 'refused', ran, error, answer }
}

/** The action returned, but the page broke on what it had set. That state may be lost, or half applied. */
export function pageFailure({ answer }: Outcome): Outcome {
  const error = new Error('the page failed with an error of its own while it was being updated.')
  const { content } = errorResult(OPENINGS.threw + error.message)
  // It may hold the id by which to check.
  const result = isResponse(answer)
    ? answer.content
    : [{ type: 'text', text: JSON.stringify(answer) }]
  if (result.length)
    content.push({ type: 'text', text: 'Before that, the tool returned:' }, ...result)
  return { outcome: 'failed', ran: true, error, answer: { content, isError: true } }
}
