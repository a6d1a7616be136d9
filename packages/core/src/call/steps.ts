// A call's steps, from its turn in the queue to its result.
import type { ToolSettings } from '../tool/types.js'
import { errorIn, execute, toAnswer, type Action } from './action.js'
import type { OpenCall, Prepared, Request } from './call.js'
import { notify } from './errors.js'
import { middlewareOf, runMiddleware, type Guarded } from './middleware.js'
import { GONE, Refusal } from './outcome.js'
import type { CallSource, Commit, Follow, ToolCall } from './types.js'

/** A tool or a form as calls see it. They read it afresh at each step. */
export interface Callable {
  options: Action &
    Guarded &
    Pick<ToolSettings, 'name' | 'title' | 'description' | 'annotations' | 'unavailable'> & {
      onError?: ((error: unknown) => void) | undefined
    }
  commit?: Commit | undefined
  follow?: Follow | undefined
  /** Throws a `Refusal` if it takes no call from `source`. Asked on arrival, and after the queue. */
  admit(source: CallSource): void
  onExecuting?(isExecuting: boolean): void
}

/** Resolves to the answer for a success. A call that has been interrupted never reaches `execute`. */
export async function runSteps(
  tool: Callable,
  call: OpenCall,
  request: Request,
  turn: Promise<unknown> | undefined,
  onExecute: (isAsync: boolean) => void,
): Promise<unknown> {
  const { source, lifetime, controller } = call
  const { signal } = controller
  let prepared: Prepared = { args: request.input }
  let hasWaited = false
  /** The options whose `execute` ran, since its result suits their `formatOutput`. */
  let action: Action | undefined
  let attempt: Promise<unknown> | undefined

  function check() {
    signal.throwIfAborted()
    if (call.isEnded) throw new Refusal(GONE)
    // A disabled form goes on working for people.
    if (source !== 'person' || call.action !== 'unstarted') lifetime.throwIfAborted()
    const { unavailable } = tool.options
    if (!unavailable) return
    throw new Refusal(typeof unavailable === 'string' ? unavailable : 'it is unavailable for now.')
  }

  async function prepare() {
    prepared = await request.prepare!(request.input, signal)
    call.args = prepared.args
  }

  async function act() {
    // So that what the app changed meanwhile has reached the options.
    if (hasWaited) await notify(tool.commit, undefined)
    while (prepared.isStale?.() && !signal.aborted) await prepare()
    // Middleware may try again after a failure, but can never make an action succeed twice.
    if (attempt && call.action !== 'threw') return attempt
    check()

    action = tool.options
    call.phase = 'running'
    call.action = 'running'
    const context = { ...request.context, ...prepared.context, signal, source, lifetime }
    let isAsync = false
    const start: Action['execute'] = (...given) => {
      const result = action!.execute(...given)
      isAsync = typeof (result as PromiseLike<unknown> | null)?.then === 'function'
      return result
    }
    attempt = execute({ ...action, execute: start }, prepared.args, context).then(
      (result) => {
        record('returned', result)
        return result
      },
      (error: unknown) => {
        record('threw', error)
        throw error
      },
    )
    onExecute(isAsync)
    return attempt
  }

  function record(state: 'returned' | 'threw', given: unknown) {
    // An action that gives up at an aborted signal may have sent its request already.
    if (signal.aborted) return
    call.action = state
    call.given = given
  }

  async function proceed() {
    check()
    call.phase = 'middleware'
    const { name, title, description, annotations } = tool.options
    const abort = (reason?: unknown) => controller.abort(reason)
    const { args } = prepared
    const seen: ToolCall = {
      name,
      title,
      description,
      annotations,
      args,
      source,
      signal,
      lifetime,
      abort,
    }
    const running = runMiddleware(middlewareOf(tool.options), seen, act)
    hasWaited = true
    const result = await running

    const error = await errorIn(result)
    if (error) {
      if (call.action === 'returned' && result === call.given) record('threw', error)
      throw error
    }
    call.phase = 'formatting'
    return toAnswer(action ?? tool.options, result, prepared.args, prepared.parseResult)
  }

  tool.admit(source)
  if (request.prepare || turn) {
    await turn
    tool.admit(source)
  }
  check()
  if (request.prepare) {
    call.phase = 'preparing'
    await prepare()
  }

  if (!prepared.handOver) return proceed()
  return prepared.handOver((final) => {
    prepared = final
    call.args = final.args
    return proceed()
  })
}
