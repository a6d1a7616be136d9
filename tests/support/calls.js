// For tests that hold a call at one of its steps.
import { addMiddleware, observeCalls } from '@webmcp/core'
import { onTestFinished, vi } from 'vitest'
import { onToolChange } from '../../packages/core/src/page/tools.js'
import { callForText, deferred } from './host.js'

/** Middleware that waits until the test opens it. `reached` resolves to the call. */
export function gate() {
  const [reached, opened] = [deferred(), deferred()]
  async function middleware(call, next) {
    reached.resolve(call)
    await opened.promise
    return next()
  }
  return { middleware, reached: reached.promise, open: opened.resolve }
}

/** An `execute` that waits until the test finishes it. `reached` resolves to its context. */
export function work() {
  const [reached, done] = [deferred(), deferred()]
  const execute = vi.fn((_, context) => {
    reached.resolve(context)
    return done.promise
  })
  return { execute, reached: reached.promise, finish: done.resolve, fail: done.reject }
}

export const useMiddleware = (middleware) => onTestFinished(addMiddleware(middleware))

/** The calls that end from now on. */
export function observed() {
  const calls = []
  onTestFinished(observeCalls((ended) => calls.push(ended)))
  return calls
}

/** Sends a call, and resolves once it has reached the page. */
export async function arrive(name, args, options) {
  const arrived = deferred()
  const stop = onToolChange((_, call) => call && arrived.resolve())
  const answer = callForText(name, args, options)
  await Promise.race([arrived.promise, answer])
  stop()
  return { answer }
}

export const silenceErrors = () => vi.spyOn(console, 'error').mockImplementation(() => {})

/** Timers that the test moves by hand. Hosts and frameworks do without them. */
export const holdTimers = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })

export { turns } from './host.js'
