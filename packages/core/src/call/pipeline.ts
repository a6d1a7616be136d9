// The one road that every call of a tool or a form takes: ./steps.ts, then settling and the answer.
import { inDevelopment } from '../dev/mode.js'
import { callWatcherFor } from '../page/call-watcher.js'
import { tellObservers } from '../page/observers.js'
import { announce, type PageTool } from '../page/tools.js'
import { addWrite } from '../page/writes.js'
import { defer } from '../values/deferred.js'
import { formatOf } from '../values/format.js'
import { notify } from '../values/notify.js'
import { Refusal } from '../values/refusal.js'
import type { Callable, CallRequest, OpenCall, Outcome } from './call.js'
import { failure } from './outcome.js'
import { createQueue } from './queue.js'
import { withTextBlock } from './results.js'
import { createSettling, type Settling } from './settling.js'
import { runSteps } from './steps.js'

const STILL_LOADING = 'The page is still loading. List the tools again before you go on.'

export interface Pipeline {
  /** Resolves to the answer. Never rejects. */
  call(request: CallRequest): Promise<unknown>
  /** Aborts `lifetime`, and refuses the calls that have not reached `execute`. */
  endLifetime(reason: string, sparesPerson?: boolean): void
  /** Lets later calls go ahead of those that are still open. */
  emptyQueue(): void
}

function reportFailure(tool: Callable, { source, name }: OpenCall, { outcome, error }: Outcome) {
  if (outcome === 'ok' || outcome === 'cancelled') return
  // A form library shows the person what is wrong beside their fields.
  if (source === 'person' && (error as { isShown?: boolean } | undefined)?.isShown) return
  const log = () => {
    // A person reads no answer, so nobody else would hear of it.
    if (source === 'person') console.error(error)
    else if (outcome === 'failed') inDevelopment((advice) => advice.logFailure(name, error))
  }
  void notify(tool.options.onError ?? log, error)
}

export function createPipeline(tool: Callable & PageTool): Pipeline {
  /** The calls that have not ended. */
  const open = new Set<OpenCall>()
  const commit = () => notify(tool.commit, undefined)
  let enqueue = createQueue(commit)
  let lifetime = new AbortController()

  /** Waits for the page to show what the call did. Resolves to the answer. */
  async function settle({ outcome, answer }: Outcome, settling?: Settling) {
    if (!settling || outcome === 'cancelled') return commit().then(() => answer)
    if (await settling.wait()) return answer
    return formatOf(tool.options) === 'mcp' ? withTextBlock(answer, STILL_LOADING) : answer
  }

  function call(request: CallRequest) {
    const { input, source, signal, deadline } = request
    const { name } = tool.options
    const ended = defer<Outcome>()
    const answered = defer<unknown>()
    const settling = source === 'agent' ? createSettling(name, tool.follow ?? commit) : undefined
    const call: OpenCall = {
      name,
      source,
      arrival: performance.now(),
      lifetime: lifetime.signal,
      controller: new AbortController(),
      args: input,
      phase: 'queued',
      action: 'unstarted',
      interrupt(reason) {
        if (open.has(call)) end(failure(call, reason, !!signal?.aborted))
      },
      onExecute(result, isAsync) {
        settling?.track(isAsync)
        call.removeWrite?.()
        if (!tool.options.annotations?.readOnlyHint) call.removeWrite = addWrite(tool, result)
      },
    }

    const finish = settling && callWatcherFor(tool.options)?.watch(call)

    function end(outcome: Outcome) {
      if (!open.delete(call)) return
      call.isEnded = true
      if (!outcome.ran) call.controller.abort(outcome.error)
      ended.resolve(outcome)
    }

    function onSuccess(answer: unknown) {
      end({ outcome: 'ok', ran: call.action !== 'unstarted', error: undefined, answer })
    }

    function onCancel() {
      call.controller.abort(signal!.reason)
      call.interrupt(signal!.reason)
      settling?.cutShort()
    }

    function onDeadline() {
      call.interrupt(new Refusal('another tool has taken its name.'))
      settling?.cutShort()
    }

    async function answer(outcome: Outcome) {
      reportFailure(tool, call, outcome)
      const tidied = request.onEnd?.(outcome)
      // Before the page settles, so that the page that the agent sees next is no longer busy.
      tool.onExecuting(open.size > 0)
      if (tidied) await tidied
      // A call that ended this early has changed nothing, but its page block must still be true.
      const isEarly = call.phase === 'queued' || call.phase === 'preparing'
      let answer = isEarly && !finish ? outcome.answer : await settle(outcome, settling)
      if (finish) answer = await finish(answer, outcome.outcome)
      call.removeWrite?.()
      signal?.removeEventListener('abort', onCancel)
      inDevelopment((advice) => advice.adviseOnAnswer(name, answer, tool))
      const duration = performance.now() - call.arrival
      tellObservers({ ...outcome, answer, name, args: call.args, source, duration })
      return answer
    }

    open.add(call)
    signal?.addEventListener('abort', onCancel)
    deadline?.addEventListener('abort', onDeadline)
    if (signal?.aborted) onCancel()

    const turn = request.isQueued ? enqueue(source, ended.promise, answered.promise) : undefined
    runSteps(tool, call, request, turn).then(onSuccess, call.interrupt)
    tool.onExecuting(true)
    answered.resolve(ended.promise.then(answer))
    announce(tool, call, answered.promise)
    return answered.promise
  }

  return {
    call,
    endLifetime(reason, sparesPerson) {
      const ending = lifetime
      const refusal = new Refusal(reason)
      lifetime = new AbortController()
      for (const call of [...open]) {
        const isSpared = sparesPerson && call.source === 'person'
        if (call.action === 'unstarted' && !isSpared) call.interrupt(refusal)
      }
      ending.abort(refusal)
    },
    emptyQueue() {
      // One of the app's own that hangs would cost each later write a commit. An agent can cancel.
      for (const call of open) if (call.source !== 'agent') call.removeWrite?.()
      enqueue = createQueue(commit)
    },
  }
}
