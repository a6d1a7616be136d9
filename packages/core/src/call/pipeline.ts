// The one road that every call of a tool or a form takes: ./steps.ts, then settling and the answer.
import { announce, type Monitored } from '../tool/monitor.js'
import { formatOf } from './action.js'
import type { OpenCall, Outcome, Request } from './call.js'
import { defer } from './deferred.js'
import { notify } from './errors.js'
import { failure, Refusal } from './outcome.js'
import { createQueue } from './queue.js'
import { reportAnswer, reportFailure } from './report.js'
import { createSettling, stillLoading, type Settling } from './settling.js'
import { runSteps, type Callable } from './steps.js'

export interface Pipeline {
  /** Resolves to the answer. Never rejects. */
  call(request: Request): Promise<unknown>
  /** Aborts `lifetime`, and refuses the calls that have not reached `execute`. */
  endLifetime(reason: string, sparesPerson?: boolean): void
  /** Lets later calls go ahead of those that are still open. */
  emptyQueue(): void
}

export function createPipeline(tool: Callable & Monitored): Pipeline {
  /** The calls that have not ended. */
  const open = new Set<OpenCall>()
  const commit = () => notify(tool.commit, undefined)
  let enqueue = createQueue(commit)
  let lifetime = new AbortController()

  /** Waits for the page to show what the call did. Resolves to the answer. */
  async function settle(call: OpenCall, answer: unknown, settling: Settling | undefined) {
    if (call.phase === 'queued' || call.phase === 'preparing') return answer
    if (!settling) return commit().then(() => answer)
    if (await settling.wait()) return answer
    return formatOf(tool.options) === 'mcp' ? stillLoading(answer) : answer
  }

  function call(request: Request) {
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
    }

    function end(outcome: Outcome) {
      if (!open.delete(call)) return
      call.isEnded = true
      if (!outcome.ran) call.controller.abort(outcome.error)
      ended.resolve(outcome)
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
      reportFailure(call, outcome, tool.options.onError)
      request.onEnd?.(outcome)
      // Before the page settles, so that the page that the agent sees next is no longer busy.
      tool.onExecuting?.(open.size > 0)
      const isCancelled = outcome.outcome === 'cancelled'
      const answer = await settle(call, outcome.answer, isCancelled ? undefined : settling)
      signal?.removeEventListener('abort', onCancel)
      reportAnswer(call, { ...outcome, answer })
      return answer
    }

    open.add(call)
    signal?.addEventListener('abort', onCancel)
    deadline?.addEventListener('abort', onDeadline)
    if (signal?.aborted) onCancel()

    const turn = request.isQueued ? enqueue(source, ended.promise, answered.promise) : undefined
    runSteps(tool, call, request, turn, (isAsync) => settling?.track(isAsync)).then(
      (answer) =>
        end({ outcome: 'ok', ran: call.action !== 'unstarted', error: undefined, answer }),
      call.interrupt,
    )
    tool.onExecuting?.(true)
    answered.resolve(ended.promise.then(answer))
    announce(tool, {
      args: input,
      source,
      answer: answered.promise,
      phase: () => (call.isEnded ? 'settling' : call.phase),
    })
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
      enqueue = createQueue(commit)
    },
  }
}
