// A call's steps, from its turn in the queue to its result.
import { followedScreen } from '../page/screen.js'
import { commitWrites, hasUncommittedWrites } from '../page/writes.js'
import type { ToolCall } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { defer } from '../values/deferred.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal, unavailableReason } from '../values/refusal.js'
import { errorIn, resultOf, toAnswer } from './answer.js'
import type { Callable, CallRequest, OpenCall, Prepared } from './call.js'
import { middlewareOf, runMiddleware } from './middleware.js'

/** Resolves to the answer for a success. A call that has been interrupted never reaches `execute`. */
export async function runSteps(
  tool: Callable,
  call: OpenCall,
  request: CallRequest,
  turn: Promise<unknown> | undefined,
): Promise<unknown> {
  const { source, lifetime, controller } = call
  const { signal } = controller
  const started = defer()
  let prepared: Prepared = { args: request.input }
  let hasMiddlewareWaited = false
  /** The options whose `execute` ran, since its result suits their `formatOutput`. */
  let executed: AnyToolOptions | undefined
  let attempt: Promise<unknown> | undefined
  let committed: number | undefined

  function isBehindWrites() {
    if (source === 'person' || tool.options.annotations?.readOnlyHint) return false
    return hasUncommittedWrites(committed)
  }

  function check() {
    signal.throwIfAborted()
    if (call.isEnded) throw new Refusal(GONE)
    // A disabled form goes on working for people.
    if (source !== 'person' || call.action !== 'unstarted') lifetime.throwIfAborted()
    const reason = unavailableReason(tool.options.unavailable)
    if (reason) throw new Refusal(reason)
  }

  async function prepare() {
    prepared = await request.prepare!(request.input, signal)
    call.args = prepared.args
  }

  /** The innermost `next()`. Nothing may be awaited between its last check and `execute`. */
  async function act() {
    const isLate = hasMiddlewareWaited
    // What the app has changed meanwhile must reach the page, and the options.
    if (isLate) {
      committed = undefined
      await notify(tool.commit, undefined)
    }
    const screen = source === 'agent' ? followedScreen() : undefined
    // The question that middleware has asked may still be fading out.
    if (isLate && screen) await screen.settle()

    while (!signal.aborted && call.action !== 'running' && call.action !== 'returned') {
      if (prepared.isStale?.()) await prepare()
      else if (isBehindWrites()) committed = await commitWrites(tool, source)
      else break
    }
    // Middleware may try again after a failure, but can never make an action succeed twice.
    if (attempt && call.action !== 'threw') return attempt
    // Another write may have opened a dialog. After middleware, the dialog may be its own question.
    if (committed !== undefined && !isLate) tool.admit(source)
    check()
    prepared.checkExecute?.()
    screen?.admit(tool, signal)
    return (attempt = execute())
  }

  function execute() {
    executed = tool.options
    call.phase = 'running'
    call.action = 'running'
    const context = { ...request.context, ...prepared.context, signal, source, lifetime }
    let isAsync = false
    const result = resultOf(() => {
      const given = executed!.execute(prepared.args, context)
      isAsync = typeof (given as PromiseLike<unknown> | null)?.then === 'function'
      return given
    })
    result.then(
      (value) => record('returned', value),
      (error: unknown) => record('threw', error),
    )
    call.onExecute(result, isAsync)
    started.resolve()
    return result
  }

  function record(action: 'returned' | 'threw', given: unknown) {
    // An action that gives up at an aborted signal may have sent its request already.
    if (signal.aborted) return
    call.action = action
    call.given = given
  }

  async function proceed() {
    // Or a guard would pass, and a question be asked, on the state before those writes.
    if (isBehindWrites()) {
      committed = await commitWrites(tool, source)
      tool.admit(source)
    }
    check()
    call.phase = 'middleware'
    const { name, title, description, annotations } = tool.options
    const seen: ToolCall = {
      name,
      title,
      description,
      annotations,
      args: prepared.args,
      source,
      signal,
      lifetime,
      abort: (reason) => controller.abort(reason),
    }
    const running = runMiddleware(middlewareOf(tool.options), seen, act, started.promise)
    hasMiddlewareWaited = true
    const result = await running

    const error = await errorIn(result)
    if (error) {
      if (call.action === 'returned' && result === call.given) record('threw', error)
      throw error
    }
    call.phase = 'formatting'
    return toAnswer(executed ?? tool.options, result, prepared.args, prepared.parseResult)
  }

  tool.admit(source)
  if (request.refusal) throw request.refusal
  if (request.prepare || turn) {
    await turn
    tool.admit(source)
  }
  check()
  if (request.prepare) {
    call.phase = 'preparing'
    await prepare()
    tool.admit(source)
  }

  if (!prepared.handOver) return proceed()
  return prepared.handOver((final) => {
    prepared = final
    call.args = final.args
    return proceed()
  })
}
