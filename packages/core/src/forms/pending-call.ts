// An agent's call on its way to a submit.
import type { CallRequest, Prepared } from '../call/call.js'
import type { PageCall } from '../page/calls.js'
import type { Action } from './submit/default-action.js'

export const DECLINED = 'the person declined. Do not try again unless they ask you to.'
export const REPLACED = 'a newer call has filled the form in its place.'

/**
 * While it is `checking`, the form is still the person's. It is `submitting` while the page's
 * listeners have the submit, and `submitted` once its action is all that is left.
 */
export type Stage = 'checking' | 'filling' | 'waiting' | 'submitting' | 'submitted'

export interface PendingCall {
  stage: Stage
  /** Aborts once the call has its outcome. */
  readonly signal: AbortSignal
  readonly pageCall: PageCall
  /** The person has been asked to submit. */
  hasWaited: boolean
  /** What the call does with its submit, if the form has `execute`. */
  take?: Action
  advance(stage: Stage): void
  /** Goes on to middleware and the action at once. Resolves to the answer for a success. */
  proceed(prepared: Prepared): Promise<unknown>
  fail(error: unknown): void
}

/** Takes a call from its arguments to its answer. */
export type Lead = (call: PendingCall, input: unknown) => Promise<unknown>

/** Has `lead` prepare the call that `request` makes. `onChange` hears of each stage, and of the end. */
export function leadRequest(
  request: CallRequest,
  lead: Lead,
  onChange: (call: PendingCall) => void,
): void {
  const { onEnd } = request
  const ended = new AbortController()
  let call: PendingCall | undefined

  function end(reason: unknown) {
    if (ended.signal.aborted) return
    ended.abort(reason)
    if (call) onChange(call)
  }

  request.prepare = async (args, signal, pageCall) => ({
    args,
    handOver(proceed) {
      signal.throwIfAborted()
      signal.addEventListener('abort', () => end(signal.reason))
      call = {
        stage: 'checking',
        signal: ended.signal,
        pageCall,
        hasWaited: false,
        advance(stage) {
          ended.signal.throwIfAborted()
          this.stage = stage
          this.hasWaited ||= stage === 'waiting'
          onChange(this)
        },
        proceed,
        fail(error) {
          pageCall.interrupt(error)
          end(error)
        },
      }
      return lead(call, args)
    },
  })
  request.onEnd = (outcome) => {
    end(outcome.error)
    return onEnd?.(outcome)
  }
}
