// The one road that every call of a tool or a form takes.
import type { Parse } from '../schema/validation.js'
import type { Commit } from '../tool/types.js'
import { execute, toAnswer, type Action } from './action.js'
import type { OpenCall } from './call.js'
import { defer } from './deferred.js'
import { notify } from './errors.js'
import { failure, UNAVAILABLE, type Outcome } from './outcome.js'
import { createQueue } from './queue.js'

/** A tool or a form as calls see it. They read it afresh at each step. */
export interface Callable {
  options: Action & { onError?: ((error: unknown) => void) | undefined }
  commit?: Commit | undefined
  /** Throws if it cannot take a call. */
  check?(): void
  onExecuting?(isExecuting: boolean): void
}

export interface Prepared {
  args: unknown
  parseResult?: Parse | undefined
}

export interface Request {
  input: unknown
  signal: AbortSignal
  isQueued?: boolean
  /** Makes the arguments of the input. Without it, `execute` starts before `call` returns. */
  prepare?(input: unknown): Promise<Prepared>
  /** More for the context of `execute`. */
  context?: object
}

export interface Pipeline {
  /** Resolves to the answer. Never rejects. */
  call(request: Request): Promise<unknown>
  /** Refuses the calls that have not reached `execute`. */
  refuseWaiting(): void
}

export function createPipeline(tool: Callable): Pipeline {
  const open = new Set<OpenCall>()
  const enqueue = createQueue()

  async function run(call: OpenCall, request: Request, turn: unknown): Promise<Outcome> {
    const { signal } = request
    tool.check?.()
    signal.throwIfAborted()

    let prepared: Prepared = { args: request.input }
    if (request.prepare) {
      await turn
      if (!open.has(call)) throw new Error(UNAVAILABLE)
      call.phase = 'preparing'
      prepared = await request.prepare(request.input)
      if (!open.has(call)) throw new Error(UNAVAILABLE)
    }

    const { options } = tool
    call.phase = call.action = 'running'
    const result = await execute(options, prepared.args, { ...request.context, signal })
    call.action = 'returned'
    const answer = await toAnswer(options, result, prepared.args, prepared.parseResult)
    return { outcome: 'ok', ran: true, error: undefined, answer }
  }

  async function answer(request: Request, turn: unknown) {
    const { signal } = request
    const ended = defer<Outcome>()
    const end = (outcome: Outcome) => open.delete(call) && ended.resolve(outcome)
    const call: OpenCall = {
      phase: 'queued',
      action: 'unstarted',
      interrupt: (reason) => end(failure(call, reason, signal.aborted)),
    }

    open.add(call)
    signal.addEventListener('abort', call.interrupt)
    run(call, request, turn).then(end, call.interrupt)
    tool.onExecuting?.(true)
    const { outcome, ran, error, answer } = await ended.promise

    signal.removeEventListener('abort', call.interrupt)
    if (outcome === 'failed' || outcome === 'refused') void notify(tool.options.onError, error)
    // Before the commit, so that the page that the agent sees next is no longer busy.
    tool.onExecuting?.(open.size > 0)
    call.phase = 'settling'
    if (ran) await notify(tool.commit, undefined)
    return answer
  }

  return {
    call(request) {
      const answered = defer<unknown>()
      answered.resolve(answer(request, request.isQueued && enqueue(answered.promise)))
      return answered.promise
    },
    refuseWaiting() {
      for (const call of open) {
        if (call.action === 'unstarted') call.interrupt(new Error(UNAVAILABLE))
      }
    },
  }
}
