import type { Middleware } from '../types/call.js'
import { keepCallback } from './keep.js'

const added = new Set<[Middleware]>()

/** Runs `middleware` for every tool and form of the page. Returns the function that removes it. */
export function addMiddleware(middleware: Middleware): () => void {
  return keepCallback(added, middleware)
}

/** In the order in which it was added. */
export function pageMiddleware(): Middleware[] {
  return [...added].flat()
}
