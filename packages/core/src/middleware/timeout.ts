import type { Middleware } from '../types/call.js'

/** Timers take a longer delay as none at all. */
const MAX_DELAY_MS = 2 ** 31 - 1

/**
 * Ends a call that takes longer than `ms`, counting the middleware after this one. It aborts
 * `signal`, frees the queue, and tells the agent that the action may still happen.
 * @example const middleware = [withTimeout(15_000)]
 */
export function withTimeout(ms: number): Middleware {
  if (typeof ms !== 'number' || !(ms > 0)) {
    throw new TypeError(`withTimeout needs a positive number of milliseconds, but got ${ms}.`)
  }

  return (call, next) =>
    new Promise((resolve, reject) => {
      const expire = () => {
        const error = new DOMException(`The call timed out after ${ms} ms.`, 'TimeoutError')
        reject(error)
        call.abort(error)
      }
      const timer = setTimeout(expire, Math.min(ms, MAX_DELAY_MS))
      const clear = () => clearTimeout(timer)
      call.signal.addEventListener('abort', clear)
      void next().finally(clear).then(resolve, reject)
    })
}
