// Where one form's calls and submits meet, under either engine. Each submit goes to the agent's call
// that it is meant for, or else counts as the person's own.
import type { CallRequest, Outcome } from '../call/call.js'
import { notify } from '../values/notify.js'
import { Refusal } from '../values/refusal.js'
import { inDevelopment } from '../dev/mode.js'
import { dialogAround, isCancel, type Submitter } from './buttons.js'
import { listen, membersOf } from './dom.js'
import { watchRepeats } from './repeats.js'
import type { AnyFormOptions } from './types.js'
import { contextOf, DECLINED, prepareVisit, type Submit, type Visit } from './visit.js'

const ACTIVE = 'data-webmcp-active'

/** The form tool as its desk sees it. */
export interface DeskOwner {
  options: AnyFormOptions
  send(request: CallRequest): Promise<unknown>
  /** A submit has begun (1) or ended (-1). */
  countSubmit(change: 1 | -1): void
  /** An agent's call has come, moved on or left. */
  onVisit(): void
}

type AgentRequest = Pick<CallRequest, 'signal' | 'deadline' | 'isQueued' | 'onEnd'>

export interface Desk {
  readonly form: HTMLFormElement
  /** The agent's call that has the form, and has yet to be submitted. */
  readonly visit: Visit | undefined
  /** An agent's call has been submitted, and has not ended. */
  readonly isServing: boolean
  /** Set by the native engine, for the submits that the browser marks as an agent's. */
  onAgentSubmit?: ((event: SubmitEvent, serve: () => void) => void) | undefined
  /** Takes an agent's call that `lead` brings to a submit. Resolves to the answer. */
  receive(input: unknown, request: AgentRequest, lead: (visit: Visit) => unknown): Promise<unknown>
  /** Takes an agent's call that arrives with its submit. Resolves to the answer. */
  serve(submitter: Submitter | null, request: AgentRequest): Promise<unknown>
  close(): void
}

export function openDesk(form: HTMLFormElement, owner: DeskOwner): Desk {
  const members = membersOf(form)
  const repeats = watchRepeats(form)
  /** The agents' calls that have been submitted. */
  const served = new Set<object>()
  let visit: Visit | undefined
  let isClosed = false
  let forwarded: Event | undefined
  let stopWatchingDialog: (() => void) | undefined

  const decline = () => visit?.fail(new Refusal(DECLINED))

  function onVisit() {
    members.toggleAttribute(ACTIVE, !!visit || served.size > 0)
    stopWatchingDialog?.()
    const dialog = visit && dialogAround(form)
    // The event comes a task late, by when the dialog may be open again for this call. It is
    // captured, to be ahead of a listener that removes the form.
    stopWatchingDialog = dialog
      ? listen(dialog, 'close', () => dialog.open || decline(), true)
      : undefined
    owner.onVisit()
  }

  /** Returns the function that hears how the submit ended. */
  function beginSubmit(answer?: Promise<unknown>) {
    const token = {}
    if (answer) {
      served.add(token)
      // `execute` has begun, and may have stopped the tool.
      if (!isClosed) void answer.then(repeats.guard())
    }
    owner.countSubmit(1)
    if (answer) onVisit()

    return ({ outcome, ran }: Outcome) => {
      // What another call has filled meanwhile must stay.
      const { resetOnSuccess, reset = members.reset } = owner.options
      if (resetOnSuccess && outcome === 'ok' && ran && !visit) void notify(reset, undefined)
      owner.countSubmit(-1)
      if (served.delete(token)) onVisit()
    }
  }

  function submitBy(submitter: Submitter | null): Submit {
    // Now, since FormData leaves out the fields that a busy page disables.
    const submit = { data: new FormData(form, submitter), submitter }
    function forwardSubmit() {
      const { SubmitEvent } = members.ownerDocument.defaultView!
      // The button may have left while middleware waited.
      const init = {
        bubbles: true,
        cancelable: true,
        submitter: submitter?.form ? submitter : null,
      }
      forwarded = new SubmitEvent('submit', init)
      members.dispatchEvent(forwarded)
    }
    return owner.options.ownsSubmit ? { ...submit, forwardSubmit } : submit
  }

  function run(submit: Submit, request: AgentRequest, agentInvoked: boolean) {
    const answer = owner.send({
      ...request,
      input: submit.data,
      source: agentInvoked ? 'agent' : 'person',
      context: contextOf(submit, agentInvoked),
      onEnd(outcome) {
        endSubmit(outcome)
        request.onEnd?.(outcome)
      },
    })
    const endSubmit = beginSubmit(agentInvoked ? answer : undefined)
    return answer
  }

  function receive(input: unknown, request: AgentRequest, lead: (visit: Visit) => unknown) {
    let endSubmit: ((outcome: Outcome) => void) | undefined

    function follow(changed: Visit) {
      const isOver = changed.signal.aborted || changed.stage === 'submitted'
      if (!isOver) visit = changed
      else if (visit === changed) visit = undefined
      if (changed.stage === 'submitted') endSubmit = beginSubmit(answer)
      else onVisit()
    }

    const answer: Promise<unknown> = owner.send({
      ...request,
      input,
      source: 'agent',
      prepare: prepareVisit(lead, follow),
      onEnd(outcome) {
        endSubmit?.(outcome)
        request.onEnd?.(outcome)
      },
    })
    return answer
  }

  function route(event: SubmitEvent) {
    const submitter = (event.submitter ?? null) as Submitter | null
    if (isCancel(form, submitter)) {
      decline()
      // Not left to the browser, since any other listener may prevent that.
      const dialog = dialogAround(form)!
      return submitter.hasAttribute('value') ? dialog.close(submitter.value) : dialog.close()
    }
    // A form that submits itself on each change must not pass an agent's values off as a person's.
    if (visit?.stage === 'filling' || repeats.isDoubleClick(submitter)) return

    const submit = submitBy(submitter)
    if (visit) visit.take(submit)
    else if (!repeats.isUnchanged()) void run(submit, {}, false)
  }

  function onSubmit(event: SubmitEvent) {
    if (event.target !== form || event === forwarded) return
    event.preventDefault()
    if (owner.options.ownsSubmit) event.stopImmediatePropagation()
    else inDevelopment()?.adviseOnAction(form, owner.options.name)

    if (event.agentInvoked && desk.onAgentSubmit) desk.onAgentSubmit(event, () => route(event))
    else route(event)
  }

  const stops = [
    listen<SubmitEvent>(
      form,
      'submit',
      (event) => owner.options.ownsSubmit && onSubmit(event),
      true,
    ),
    listen(form, 'submit', onSubmit),
    repeats.stop,
  ]

  const desk: Desk = {
    form,
    get visit() {
      return visit
    },
    get isServing() {
      return served.size > 0
    },
    receive,
    serve: (submitter, request) => run(submitBy(submitter), request, true),
    close() {
      isClosed = true
      stops.forEach((stop) => stop())
    },
  }
  return desk
}
