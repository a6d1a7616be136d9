import type { Middleware } from '../types/call.js'
import { keepCallback } from './keep.js'

const added = new Set<[Middleware]>()

/**
 * Runs `middleware` for every tool and form of the page. Returns the function that removes it.
 * @example
 * addMiddleware((call, next) => {
 *   if (call.source === 'agent' && !isAdmin) throw new Error('Sign in first.')
 *   return next()
 * })
 */
export function addMiddleware(middleware: Middleware): () => void {
  return keepCallback(added, middleware)
}

/** In the order in which it was added. */
export function pageMiddleware(): Middleware[] {
  return [...added].flat()
}
