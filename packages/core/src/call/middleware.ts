import { pageMiddleware } from '../page/middleware.js'
import type { Middleware, ToolCall } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { Refusal } from '../values/refusal.js'

/** What `requireConfirmation` returns. */
export type Confirmation = Middleware & { '~message': string | ((args: unknown) => string) }

/** A function that takes no call cannot pass it on, so what it returned would read as a success. */
const refuseGetter: Middleware = () => {
  throw new Refusal('its middleware must be a list, and not a function that returns one.')
}

/** One tool's or scope's `middleware` option. */
function listOf(option: unknown): Middleware[] {
  if (typeof option === 'function' && !option.length) return [refuseGetter]
  return [option].flat().filter(Boolean) as Middleware[]
}

/** The page's in the order added, then each scope's from the outside in, then the tool's own. */
export function middlewareOf({ scope, middleware }: AnyToolOptions): Middleware[] {
  return [pageMiddleware(), ...(scope?.rules.middleware() ?? []), middleware].flatMap(listOf)
}

export function confirmationsIn(chain: readonly Middleware[]): Confirmation[] {
  return chain.filter((each): each is Confirmation => '~message' in Object(each))
}

/** What `next()` gives. `await` calls `then` on a subclass, which tells that someone listens. */
class Attempt extends Promise<unknown> {
  isAwaited = false

  // oxlint-disable-next-line unicorn/no-thenable -- It is a promise.
  override then: Promise<unknown>['then'] = (onResult, onFailure) => {
    this.isAwaited = true
    return super.then(onResult, onFailure)
  }
}

/**
 * Runs `act` inside the chain. It starts before this returns, unless some middleware waits.
 * `started` resolves once `execute` has.
 */
export async function runMiddleware(
  [middleware, ...inner]: Middleware[],
  call: ToolCall,
  act: () => Promise<unknown>,
  started: Promise<void>,
): Promise<unknown> {
  if (!middleware) return act()
  if (typeof middleware !== 'function') throw new Refusal('its middleware is not a function.')

  let rest: Promise<unknown> | undefined
  let attempt: Attempt | undefined
  let hasFailed = false
  function next() {
    hasFailed = false
    rest = runMiddleware(inner, call, act, started)
    attempt = new Attempt((resolve) => resolve(rest))
    // Middleware may leave a failure unheard.
    attempt.catch(() => (hasFailed = true))
    attempt.isAwaited = false
    return attempt
  }

  const result = await middleware(call, next)
  if (result === undefined) {
    // A forgotten `return` must not read as an empty success.
    if (!rest) throw new Refusal('its middleware gave no result.')
    return rest
  }
  // A forgotten `await` must not either: the result would go out, and `execute` would never start.
  const isFallback = hasFailed && attempt?.isAwaited
  if (rest && !isFallback) await Promise.race([started, rest])
  return result
}
