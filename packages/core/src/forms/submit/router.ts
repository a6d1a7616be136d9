// Sends each submit of one form to the agent's call that it is meant for, or else runs it as the
// person's own.
import type { CallRequest, Outcome } from '../../call/call.js'
import { Refusal } from '../../values/refusal.js'
import { dialogAround, isCancel, type Submitter } from './buttons.js'
import { listen, membersOf } from '../dom.js'
import { watchDoubleSubmits } from './double-submits.js'
import { DECLINED, preparePendingCall, type Lead, type PendingCall } from '../pending-call.js'
import {
  closeDialog,
  contextOf,
  listenForSubmits,
  readSubmit,
  resetIfSuccessful,
} from './submits.js'
import type { AnyFormOptions } from '../types.js'

/** The form tool as its router sees it. */
export interface RouterOwner {
  options: AnyFormOptions
  send(request: CallRequest): Promise<unknown>
  /** A submit has begun (1) or ended (-1). */
  countSubmit(change: 1 | -1): void
  /** An agent's call has come, moved on or left. */
  onAgentCall(): void
}

export interface SubmitRouter {
  readonly form: HTMLFormElement
  /** The agent's call that has the form, and has yet to be submitted. */
  readonly pending: PendingCall | undefined
  /** An agent's call has been submitted, and has not ended. */
  readonly isRunningCall: boolean
  /** Sends an agent's call that `lead` brings to a submit. Resolves to the answer. */
  sendPending(request: CallRequest, lead: Lead): Promise<unknown>
  /** Sends a call that arrives with its submit. Resolves to the answer. */
  sendSubmit(
    submitter: Submitter | null,
    source: 'agent' | 'person',
    signal?: AbortSignal,
  ): Promise<unknown>
  stop(): void
}

export function routeSubmits(form: HTMLFormElement, owner: RouterOwner): SubmitRouter {
  const doubles = watchDoubleSubmits(form)
  /** How many calls of agents have been submitted, and have not ended. */
  let running = 0
  let pending: PendingCall | undefined
  let isStopped = false
  let stopWatchingDialog: (() => void) | undefined

  const decline = () => pending?.fail(new Refusal(DECLINED))

  function onAgentCall() {
    membersOf(form).toggleAttribute('data-webmcp-active', !!pending || running > 0)
    stopWatchingDialog?.()
    const dialog = pending && dialogAround(form)
    // The event comes a task late, by when the dialog may be open again for this call. It is
    // captured, to be ahead of a listener that removes the form.
    stopWatchingDialog = dialog
      ? listen(dialog, 'close', () => dialog.open || decline(), true)
      : undefined
    owner.onAgentCall()
  }

  /** `answer` is that of an agent's call. Returns the function that hears how the submit ended. */
  function beginSubmit(answer?: Promise<unknown>) {
    if (answer) {
      running++
      // `execute` has begun, and may have stopped the tool.
      if (!isStopped) void answer.then(doubles.guard())
    }
    owner.countSubmit(1)
    if (answer) onAgentCall()

    return (outcome: Outcome) => {
      // What another call has filled meanwhile must stay.
      if (!pending) resetIfSuccessful(form, owner.options, outcome)
      owner.countSubmit(-1)
      if (!answer) return
      running--
      onAgentCall()
    }
  }

  const sendSubmit: SubmitRouter['sendSubmit'] = (submitter, source, signal) => {
    const submit = readSubmit(form, submitter, owner.options)
    const answer = owner.send({
      input: submit.data,
      source,
      signal,
      context: contextOf(submit, source === 'agent'),
      onEnd: (outcome) => endSubmit(outcome),
    })
    const endSubmit = beginSubmit(source === 'agent' ? answer : undefined)
    return answer
  }

  function sendPending(request: CallRequest, lead: Lead) {
    const { onEnd } = request
    let endSubmit: ((outcome: Outcome) => void) | undefined

    request.prepare = preparePendingCall(lead, (call) => {
      const isOver = call.signal.aborted || call.stage === 'submitted'
      if (!isOver) pending = call
      else if (pending === call) pending = undefined
      if (call.stage === 'submitted') endSubmit = beginSubmit(answer)
      else onAgentCall()
    })
    request.onEnd = (outcome) => {
      endSubmit?.(outcome)
      return onEnd?.(outcome)
    }
    const answer = owner.send(request)
    return answer
  }

  function route(event: SubmitEvent) {
    const submitter = (event.submitter ?? null) as Submitter | null
    if (isCancel(form, submitter)) {
      decline()
      return closeDialog(form, submitter)
    }
    if (doubles.isDoubleClick(submitter)) return
    if (pending) pending.take(readSubmit(form, submitter, owner.options))
    else if (!doubles.isUnchanged()) void sendSubmit(submitter, 'person')
  }

  const stopListening = listenForSubmits(form, owner, route)

  const router: SubmitRouter = {
    form,
    get pending() {
      return pending
    },
    get isRunningCall() {
      return running > 0
    },
    sendPending,
    sendSubmit,
    stop() {
      isStopped = true
      stopListening()
      doubles.stop()
    },
  }
  return router
}
