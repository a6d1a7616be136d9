import type { Scope } from '../tool/enclosure.js'
import { Refusal } from './outcome.js'
import { pageMiddleware } from './page.js'
import type { Middleware, MiddlewareList, ToolCall } from './types.js'

export interface Guarded {
  middleware?: MiddlewareList<never> | undefined
  scope?: Scope | undefined
}

/** The page's in the order added, then each scope's from the outside in, then the tool's own. */
export function middlewareOf({ scope, middleware }: Guarded): Middleware[] {
  const lists = [...pageMiddleware, scope?.enclosure.middleware(), middleware]
  return lists.flat().filter(Boolean) as Middleware[]
}

/** Runs `act` inside the chain. It starts before this returns, unless some middleware waits. */
export async function runMiddleware(
  [middleware, ...inner]: Middleware[],
  call: ToolCall,
  act: () => Promise<unknown>,
): Promise<unknown> {
  if (!middleware) return act()
  if (typeof middleware !== 'function') throw new Refusal('its middleware is not a function.')

  let attempt: Promise<unknown> | undefined
  function next() {
    attempt = runMiddleware(inner, call, act)
    // Middleware may leave it unheard.
    attempt.catch(() => {})
    return attempt
  }

  const result = await middleware(call, next)
  if (result !== undefined) return result
  // A forgotten `return` must not read as an empty success.
  if (!attempt) throw new Refusal('its middleware gave no result.')
  return attempt
}
