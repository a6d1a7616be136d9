// Takes agents' calls to one form in turn. ./agent-call.ts has the steps of each.
import type { CallRequest, Outcome } from '../call/call.js'
import { inDevelopment } from '../dev/mode.js'
import { currentDeparture } from '../host/departure.js'
import { findHost } from '../host/host.js'
import { setChangedFields } from '../loads/changed-fields.js'
import { markPlace } from '../page/moves.js'
import { checkShape } from '../schema/validation.js'
import type { Subject } from '../types/tool.js'
import { Refusal } from '../values/refusal.js'
import { loadFiller } from './load-agent-chunk.js'
import { FieldError } from './field-error.js'
import { controlsOf, isHidden } from './describe/fields.js'
import type { AgentCall } from './agent-chunk.js'
import { toFilledTool, type FormOwner } from './filled-tool.js'
import { REPLACED, type PendingCall } from './pending-call.js'
import type { SubmitRouter } from './submit/router.js'
import { toolEventsFor } from './tool-events.js'

export interface CallsOwner extends FormOwner {
  /** The same object until the tool has another subject. */
  subject: Subject
  document?: Document | undefined
}

export type CallAsAgent = (
  input: unknown,
  signal?: AbortSignal,
  deadline?: AbortSignal,
) => Promise<unknown>

/** The page may send the form by `submit()`, which fires no event, or load a page as it is filled. */
function hasLedAway({ tool, pending }: AgentCall): boolean {
  const departure = currentDeparture()
  return departure?.form === tool.form || (!!departure?.isByPage && pending.stage === 'filling')
}

export function createAgentCalls(router: SubmitRouter, owner: CallsOwner): CallAsAgent {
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
    if (waiting?.pending.stage === 'waiting' && waiting.arrival < arrival)
      waiting.pending.fail(new Refusal(REPLACED))
  }

  return async (input = {}, signal, deadline) => {
    const arrival = ++arrivals
    let hasMoved: () => boolean
    const events = toolEventsFor(findHost(owner.document), owner.options.name)
    let call: AgentCall | undefined

    function yieldToNewer() {
      if (arrival < newestGood) throw new Refusal(REPLACED)
    }

    async function lead(pending: PendingCall, given: unknown) {
      await undone
      const { filler, checked } = await check(given)
      const tool = toFilledTool(form, owner)
      if (!tool.options.autoSubmit) yieldToNewer()
      pending.signal.throwIfAborted()
      router.pending?.fail(new Refusal(REPLACED))

      hasMoved = markPlace(owner)
      call = new filler.AgentCall(tool, router, pending, checked, {
        onFilled: () => events?.onFilled(),
        beforeWaiting() {
          yieldToNewer()
          waiting = { arrival, pending }
        },
      })
      setChangedFields(pending.pageCall, () => call!.fill.changedNames())
      return tool.options.execute ? filler.callWithExecute(call) : filler.callAsItIs(call)
    }

    function onEnd({ outcome, error }: Outcome) {
      inDevelopment((advice) => {
        if (!(error instanceof Refusal && error.cause instanceof FieldError)) return
        advice.adviseOnRefusal(error.cause.issues, controlsOf(form).filter(isHidden))
      })
      events?.onEnd(outcome === 'cancelled')
      if (!call) return
      undone = call.end(outcome === 'ok', hasMoved).catch(console.error)
      // The app's own `fill` may hang, and a caller that has given up must not wait for it.
      return signal?.aborted || deadline?.aborted ? undefined : undone
    }

    const request: CallRequest = {
      input,
      source: 'agent',
      signal,
      deadline,
      isQueued: true,
      onEnd,
      mayHaveRun: () => !!call && (call.mayHaveRun() || hasLedAway(call)),
      redact: (answer, outcome) => (call ? call.redact(answer, outcome === 'ok') : answer),
    }
    const answer = router.sendPending(request, lead)
    // A form as it is also waits if it has several buttons.
    const mayWait = !owner.options.autoSubmit || !owner.options.execute
    if (unanswered++ && mayWait && !signal?.aborted && !request.refusal) {
      // A bad call is refused in its turn, and replaces nothing.
      replaceEarlier(request.input, arrival).catch(() => {})
    }
    return answer.finally(() => unanswered--)
  }
}
