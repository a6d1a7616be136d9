// An agent's call on its way to a submit. Both engines lead theirs through these stages.
import type { CallRequest, Prepared } from '../call/call.js'
import { Refusal } from '../values/refusal.js'
import type { Submitter } from './buttons.js'
import { FieldError } from './field-error.js'

export const DECLINED = 'the person declined. Do not try again unless they ask you to.'
export const REPLACED = 'a newer call has filled the form in its place.'

export interface Submit {
  data: FormData
  submitter: Submitter | null
  forwardSubmit?: () => void
}

/** `submitting` lasts for the engine's own submit, and `waiting` until the person's. */
export type Stage = 'checking' | 'filling' | 'submitting' | 'waiting' | 'submitted'

export interface Visit {
  stage: Stage
  /** Aborts if the call ends before `execute`. */
  readonly signal: AbortSignal
  advance(stage: Stage): void
  /** Goes on to middleware and `execute` at once, inside the submit event. */
  take(submit: Submit): void
  fail(error: unknown): void
}

/** So that the agent reads that nothing was submitted. */
export function asRefusal<Reason>(error: Reason): Reason | Refusal {
  return error instanceof FieldError ? new Refusal(error.message, { cause: error }) : error
}

export function contextOf({ submitter, forwardSubmit }: Submit, agentInvoked: boolean): object {
  return { submitter, agentInvoked, ...(forwardSubmit && { forwardSubmit }) }
}

/** The pipeline's `prepare` for a call that `lead` takes to a submit. `onChange` hears of each stage. */
export function prepareVisit(
  lead: (visit: Visit) => unknown,
  onChange: (visit: Visit) => void,
): NonNullable<CallRequest['prepare']> {
  return async (args, callSignal) => {
    const handOver: Prepared['handOver'] = (proceed) =>
      new Promise((resolve, reject) => {
        callSignal.throwIfAborted()
        const ended = new AbortController()
        const visit: Visit = {
          stage: 'checking',
          signal: ended.signal,
          advance(stage) {
            ended.signal.throwIfAborted()
            visit.stage = stage
            onChange(visit)
          },
          take(submit) {
            visit.stage = 'submitted'
            resolve(proceed({ args: submit.data, context: contextOf(submit, true) }))
            onChange(visit)
          },
          fail(error) {
            if (visit.stage === 'submitted') return
            ended.abort(error)
            reject(error)
            onChange(visit)
          },
        }
        callSignal.addEventListener('abort', () => visit.fail(callSignal.reason))
        const run = async () => lead(visit)
        run().catch((error: unknown) => visit.fail(asRefusal(error)))
      })
    return { args, handOver }
  }
}
