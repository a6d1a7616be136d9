// A call's steps, from its turn in the queue to its result. ./action.ts is the innermost of them.
import { pageMiddleware } from '../page/middleware.js'
import type { Middleware, ToolCall } from '../types/call.js'
import { Action } from './action.js'
import { errorIn, toAnswer } from './answer.js'
import type { Prepared } from './call.js'
import { middlewareOf, runMiddleware } from './middleware.js'
import type { OpenCall } from './open-call.js'
import { BadResult } from './outcome.js'

function asMiddlewareSeesIt(call: OpenCall): ToolCall {
  const { name, title, description, annotations } = call.options
  const { args, source, lifetime, controller } = call
  const abort = (reason: unknown) => controller.abort(reason)
  const { signal } = controller
  return { name, title, description, annotations, args, source, signal, lifetime, abort }
}

/** The call's middleware, with a link that notes when the page's own has let it through. */
function withPassMark(call: OpenCall): Middleware[] {
  const { length } = pageMiddleware()
  call.hasPassedPageMiddleware = !length
  if (!length) return call.middleware
  const mark: Middleware = (_, next) => {
    call.hasPassedPageMiddleware = true
    return next()
  }
  return [...call.middleware.slice(0, length), mark, ...call.middleware.slice(length)]
}

/** Runs the middleware around the action. Resolves to the answer for a success. */
async function runPrepared(call: OpenCall, prepared: Prepared): Promise<unknown> {
  const action = new Action(call, prepared)
  // Or a guard would pass, and a question be asked, on the state before those writes.
  if (action.isBehindWrites()) {
    await action.awaitWrites()
    call.tool.admit(call.source)
  }
  call.check()
  call.moveTo('middleware')

  let hasWaited = false
  const act = () => action.run(hasWaited)
  call.middleware = middlewareOf(call.options)
  const chain = withPassMark(call)
  const running = runMiddleware(chain, asMiddlewareSeesIt(call), act, action.started)
  hasWaited = true
  const result = await running

  const error = await errorIn(result)
  if (error) {
    if (call.state === 'returned' && result === call.given) action.record('threw', error)
    throw error
  }
  const { args, parseResult } = action.prepared
  return toAnswer(action.options, result, args, parseResult).catch((cause: unknown) => {
    throw call.state === 'returned' ? new BadResult(cause) : cause
  })
}

/** Resolves to the answer for a success. A call that has been interrupted never reaches `execute`. */
export async function runSteps(
  call: OpenCall,
  turn: Promise<unknown> | undefined,
): Promise<unknown> {
  const { tool, request, source } = call

  tool.admit(source)
  if (request.refusal) throw request.refusal
  if (request.prepare || turn) {
    await turn
    tool.admit(source)
  }
  call.check()
  if (!request.prepare) return runPrepared(call, { args: request.input })

  call.moveTo('preparing')
  const prepared = await request.prepare(request.input, call.signal, call)
  call.args = prepared.args
  tool.admit(source)
  if (prepared.handOver) return prepared.handOver((final) => runPrepared(call, final))
  return runPrepared(call, prepared)
}
