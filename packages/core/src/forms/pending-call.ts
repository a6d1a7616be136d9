// An agent's call on its way to a submit. Both engines lead theirs through these stages.
import type { CallRequest, Prepared } from '../call/call.js'
import type { Refusal } from '../values/refusal.js'
import { contextOf, type Submit } from './submit/submits.js'

export const DECLINED = 'the person declined. Do not try again unless they ask you to.'
export const REPLACED = 'a newer call has filled the form in its place.'

/** `submitting` lasts for the engine's own submit, and `waiting` until the person's. */
export type Stage = 'checking' | 'filling' | 'submitting' | 'waiting' | 'submitted'

export interface PendingCall {
  stage: Stage
  /** Aborts if the call ends before `execute`. */
  readonly signal: AbortSignal
  /** Has the last look at a submit, and throws to refuse it. */
  checkSubmit?(submit: Submit): void
  /** What has gone wrong between that look and `execute`, if anything. */
  findLateFault?: (() => Refusal | undefined) | undefined
  /** Makes the agent's answer of a successful one. */
  amendAnswer?(answer: unknown): unknown
  advance(stage: Stage): void
  /** Goes on to middleware and `execute` at once, inside the submit event. */
  take(submit: Submit): void
  fail(error: unknown): void
}

/** Takes a call from its arguments to a submit. */
export type Lead = (call: PendingCall, input: unknown) => unknown

/** The pipeline's `prepare` for a call that `lead` takes to a submit. `onChange` hears of each stage. */
export function preparePendingCall(
  lead: Lead,
  onChange: (call: PendingCall) => void,
): NonNullable<CallRequest['prepare']> {
  return async (args, callSignal) => {
    const handOver: Prepared['handOver'] = (proceed) =>
      new Promise((resolve, reject) => {
        callSignal.throwIfAborted()
        const ended = new AbortController()
        const call: PendingCall = {
          stage: 'checking',
          signal: ended.signal,
          advance(stage) {
            ended.signal.throwIfAborted()
            call.stage = stage
            onChange(call)
          },
          take(submit) {
            try {
              call.checkSubmit?.(submit)
            } catch (error) {
              return call.fail(error)
            }
            call.stage = 'submitted'
            const context = contextOf(submit, true)
            const answer = proceed({ args: submit.data, context, checkExecute })
            resolve(answer.then(call.amendAnswer))
            onChange(call)
          },
          fail(error) {
            if (call.stage === 'submitted') return
            ended.abort(error)
            reject(ended.signal.reason)
            onChange(call)
          },
        }
        function checkExecute() {
          const fault = call.findLateFault?.()
          if (fault) throw fault
        }
        callSignal.addEventListener('abort', () => call.fail(callSignal.reason))
        const run = async () => lead(call, args)
        run().catch(call.fail)
      })
    return { args, handOver }
  }
}
