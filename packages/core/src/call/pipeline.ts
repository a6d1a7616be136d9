// The one road that every call of a tool or a form takes. Read on in this order:
// ./open-call.ts declares its states, ./steps.ts takes it to a result, and ./finish.ts answers it.
import { addOpenCall } from '../page/calls.js'
import { announce, type PageTool } from '../page/tools.js'
import { defer } from '../values/deferred.js'
import { notify } from '../values/notify.js'
import { Refusal } from '../values/refusal.js'
import type { Callable, CallRequest } from './call.js'
import { prepareFinish } from './finish.js'
import { answerCallsOnLeaving } from './leaving.js'
import { OpenCall } from './open-call.js'
import { createQueue } from './queue.js'
import { runSteps } from './steps.js'

export interface Pipeline {
  /** Resolves to the answer. Never rejects. */
  call(request: CallRequest): Promise<unknown>
  /** Aborts `lifetime`, and refuses the calls that have not reached `execute`. */
  endLifetime(reason: string): void
  /** Lets later calls go ahead of those that are still open. */
  emptyQueue(): void
}

/** Ends the call when its caller or its host gives up. Returns the function that stops listening. */
function endIfAbandoned(call: OpenCall): () => void {
  const { signal, deadline } = call.request

  function onCancel() {
    call.controller.abort(signal!.reason)
    call.interrupt(signal!.reason)
    call.settling?.cutShort()
  }

  function onDeadline() {
    call.interrupt(new Refusal('another tool has taken its name.'))
    call.settling?.cutShort()
  }

  signal?.addEventListener('abort', onCancel)
  deadline?.addEventListener('abort', onDeadline)
  if (signal?.aborted) onCancel()
  return () => signal?.removeEventListener('abort', onCancel)
}

export function createPipeline(tool: Callable & PageTool): Pipeline {
  const unanswered = new Set<OpenCall>()
  const undecided = () => [...unanswered].filter((call) => !call.hasOutcome)
  const commit = () => notify(tool.commit, undefined)
  let enqueue = createQueue(commit)
  let lifetime = new AbortController()

  function call(request: CallRequest) {
    if (request.source === 'agent') answerCallsOnLeaving()
    const call = new OpenCall(tool, request, lifetime.signal)
    const answered = defer<unknown>()
    const finish = prepareFinish(call, () => tool.onExecuting(undecided().length > 0))
    const removeFromPage = addOpenCall(call)
    unanswered.add(call)
    const stopListening = endIfAbandoned(call)

    const turn = request.isQueued ? enqueue(call.source, call.outcome, answered.promise) : undefined
    runSteps(call, turn).then(
      (answer) => call.succeed(answer),
      (error: unknown) => call.interrupt(error),
    )
    tool.onExecuting(true)

    void call.outcome.then(async (outcome) => {
      answered.resolve(await finish(outcome))
      stopListening()
      removeFromPage()
      unanswered.delete(call)
    })
    announce(tool, call, answered.promise)
    return answered.promise
  }

  return {
    call,
    endLifetime(reason) {
      const ending = lifetime
      const refusal = new Refusal(reason)
      lifetime = new AbortController()
      for (const call of undecided()) if (!call.hasStarted) call.interrupt(refusal)
      ending.abort(refusal)
    },
    emptyQueue() {
      // One of the app's own that hangs would cost each later write a commit. An agent can cancel.
      for (const call of undecided()) if (call.source !== 'agent') call.removeWrite?.()
      enqueue = createQueue(commit)
    },
  }
}
