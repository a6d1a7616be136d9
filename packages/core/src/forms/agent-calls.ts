// The scripted engine: it takes the calls to one form in turn, and takes back the fill of each that
// does not run.
import type { CallRequest, Outcome } from '../call/call.js'
import { withTextBlock } from '../call/results.js'
import { inDevelopment } from '../dev/mode.js'
import { findHost } from '../host/host.js'
import { checkShape } from '../schema/validation.js'
import { formatOf } from '../values/format.js'
import { Refusal } from '../values/refusal.js'
import { loadFiller } from './load-agent-chunk.js'
import { FieldError } from './field-error.js'
import { controlsOf, isHidden } from './describe/fields.js'
import type { ScriptedCall } from './agent-chunk.js'
import { toFilledTool, type FormOwner } from './filled-tool.js'
import { REPLACED, type PendingCall } from './pending-call.js'
import type { SubmitRouter } from './submit/router.js'
import { toolEventsFor } from './tool-events.js'

export interface ScriptedOwner extends FormOwner {
  /** The same object until the tool has another subject. */
  subject: object
  document?: Document | undefined
}

export type CallAsAgent = (
  input: unknown,
  signal?: AbortSignal,
  deadline?: AbortSignal,
) => Promise<unknown>

export function createScriptedCalls(router: SubmitRouter, owner: ScriptedOwner): CallAsAgent {
  const { form } = router
  let arrivals = 0
  let unanswered = 0
  /** The newest call that looks good. Earlier ones no longer wait for the person. */
  let newestGood = 0
  let waiting: { arrival: number; pending: PendingCall } | undefined
  /** Settles once the fields are as the last call leaves them. */
  let undone: Promise<unknown> | undefined

  async function check(input: unknown) {
    const filler = await loadFiller()
    checkShape(input)
    return { filler, checked: await filler.checkCall(toFilledTool(form, owner), input) }
  }

  /** Calls are queued, but one that waits for the person would keep its correction waiting too. */
  async function replaceEarlier(input: unknown, arrival: number) {
    await check(input)
    newestGood = Math.max(newestGood, arrival)
    if (waiting && waiting.arrival < arrival) waiting.pending.fail(new Refusal(REPLACED))
  }

  return async (input = {}, signal, deadline) => {
    const arrival = ++arrivals
    const { subject } = owner
    const events = toolEventsFor(findHost(owner.document), owner.options.name)
    let call: ScriptedCall | undefined

    function yieldToNewer() {
      if (!owner.options.autoSubmit && arrival < newestGood) throw new Refusal(REPLACED)
    }

    async function lead(pending: PendingCall, given: unknown) {
      await undone
      const { filler, checked } = await check(given)
      yieldToNewer()
      pending.signal.throwIfAborted()
      router.pending?.fail(new Refusal(REPLACED))

      pending.advance('filling')
      pending.signal.throwIfAborted()
      const { options } = owner
      call = new filler.ScriptedCall(toFilledTool(form, owner), pending, checked)
      pending.amendAnswer = (answer) => {
        const { response, note } = call!
        const hasNote = note && formatOf(options) === 'mcp'
        return response ?? (hasNote ? withTextBlock(answer, note) : answer)
      }
      await call.fillForm()
      pending.signal.throwIfAborted()
      events?.onFilled()
      if (options.autoSubmit) return call.submit()

      yieldToNewer()
      waiting = { arrival, pending }
      call.awaitPerson()
    }

    function onEnd({ outcome, ran, error }: Outcome) {
      inDevelopment((advice) => {
        if (!(error instanceof Refusal && error.cause instanceof FieldError)) return
        advice.adviseOnRefusal(error.cause.issues, controlsOf(form).filter(isHidden))
      })
      events?.onEnd(outcome === 'cancelled')
      // What the person has submitted is theirs.
      const isPersons = call?.hasWaited && call.pending.stage === 'submitted'
      if (!call || ran || outcome === 'ok' || isPersons) return
      // The fields may by then show another record.
      undone = call.undo(() => owner.subject === subject).catch(console.error)
      // The app's own `fill` may hang, and a caller that has given up must not wait for it.
      return signal?.aborted || deadline?.aborted ? undefined : undone
    }

    const request: CallRequest = { input, source: 'agent', signal, deadline, isQueued: true, onEnd }
    const answer = router.sendPending(request, lead)
    if (unanswered++ && !owner.options.autoSubmit && !signal?.aborted && !request.refusal) {
      // A bad call is refused in its turn, and replaces nothing.
      replaceEarlier(request.input, arrival).catch(() => {})
    }
    return answer.finally(() => unanswered--)
  }
}
