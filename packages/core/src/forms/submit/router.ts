// Sends each submit of one form to the agent's call that it is meant for, or else runs it as the
// person's own. It leaves a form without `execute` alone, unless a call has that form.
import type { CallRequest } from '../../call/call.js'
import { Refusal } from '../../values/refusal.js'
import { membersOf } from '../dom.js'
import { DECLINED, leadRequest, type Lead, type PendingCall } from '../pending-call.js'
import type { AnyFormOptions } from '../types.js'
import { isCancel } from './buttons.js'
import { replaceDefaultAction, type Action, type Submit } from './default-action.js'
import { watchDoubleSubmits } from './double-submits.js'
import { submitterOf, swallow } from './events.js'
import { resetIfSuccessful, type Ending } from './person.js'

/** The form tool as its router sees it. */
export interface RouterOwner {
  options: AnyFormOptions
  send(request: CallRequest): Promise<unknown>
  /** Call this before the page hears a person's submit. The function that it returns runs it. */
  beginPersonsSubmit(): (submit: Submit) => Promise<Ending>
  /** A submit has begun (1) or ended (-1). */
  countSubmit(change: 1 | -1): void
  /** An agent's call has come, moved on or left. */
  onAgentCall(): void
}

/** Hears a submit before the page does. Returns whether to keep it from the page. */
export type Interceptor = (event: SubmitEvent) => boolean

export interface SubmitRouter {
  readonly form: HTMLFormElement
  /** The agent's call that has the form, and has yet to be submitted. */
  readonly pending: PendingCall | undefined
  /** Sends an agent's call that `lead` brings to a submit. Resolves to the answer. */
  sendPending(request: CallRequest, lead: Lead): Promise<unknown>
  /** Takes the place of any earlier interceptor, until the returned function is called. */
  intercept(interceptor: Interceptor): () => void
  stop(): void
}

export function routeSubmits(form: HTMLFormElement, owner: RouterOwner): SubmitRouter {
  const doubles = watchDoubleSubmits(form)
  /** How many calls of agents have been submitted, and have not ended. */
  let running = 0
  let pending: PendingCall | undefined
  let interceptor: Interceptor | undefined
  let isStopped = false

  function onAgentCall() {
    membersOf(form).toggleAttribute('data-webmcp-active', !!pending || running > 0)
    owner.onAgentCall()
  }

  function endSubmit(ending: Ending) {
    // What another call has filled meanwhile must stay.
    if (!pending) resetIfSuccessful(form, owner.options, ending)
    owner.countSubmit(-1)
  }

  function sendPending(request: CallRequest, lead: Lead) {
    const { onEnd } = request
    let isSubmitted = false

    request.onEnd = (outcome) => {
      if (isSubmitted) {
        running--
        endSubmit(outcome)
        onAgentCall()
      }
      return onEnd?.(outcome)
    }
    leadRequest(request, lead, (call) => {
      const isOver = call.signal.aborted || call.stage === 'submitted'
      if (!isOver) pending = call
      else if (pending === call) pending = undefined

      if (call.stage === 'submitted' && !isSubmitted) {
        isSubmitted = true
        running++
        owner.countSubmit(1)
        // A listener of the page may have stopped the tool.
        if (!isStopped && owner.options.execute) void answer.then(doubles.guard())
      } else if (call.stage === 'submitting' && call.signal.aborted && !call.hasWaited) {
        if (!isStopped && owner.options.execute) doubles.expectLateSubmit()
      }
      onAgentCall()
    })
    const answer = owner.send(request)
    return answer
  }

  function asPersons(): Action {
    const run = owner.beginPersonsSubmit()
    return (submit) => {
      void run(submit).then(endSubmit)
      owner.countSubmit(1)
    }
  }

  function beginSubmit(event?: SubmitEvent): Action | undefined {
    const submitter = event ? submitterOf(event) : null
    if (isCancel(form, submitter)) pending?.fail(new Refusal(DECLINED))
    else if (event && interceptor?.(event)) return void swallow(event)
    if (!owner.options.execute) return

    const call = pending
    if (doubles.isRepeat(submitter, !!call)) return () => {}
    if (!call) return asPersons()
    // The page's listeners may end the call, as by closing the form. The person's press still counts.
    const otherwise = call.hasWaited ? asPersons() : undefined
    return (submit) => (call.signal.aborted ? otherwise : call.take)?.(submit)
  }

  const stopListening = replaceDefaultAction(form, {
    get options() {
      return owner.options
    },
    beginSubmit,
  })

  return {
    form,
    get pending() {
      return pending
    },
    sendPending,
    intercept(next) {
      interceptor = next
      return () => {
        if (interceptor === next) interceptor = undefined
      }
    },
    stop() {
      isStopped = true
      stopListening()
      doubles.stop()
    },
  }
}
