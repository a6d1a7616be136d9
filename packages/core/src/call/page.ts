// What an app adds to every call of the page.
import type { EndedCall, Middleware } from './types.js'

/** Each entry is a box of its own, so that one function may be added twice. */
export const pageMiddleware = new Set<[Middleware]>()
export const observers = new Set<[(ended: EndedCall) => unknown]>()

function add<Entry>(entries: Set<[Entry]>, entry: Entry): () => void {
  if (typeof entry !== 'function') throw new TypeError(`Expected a function, but got ${entry}.`)
  const box: [Entry] = [entry]
  // A server would keep it for every later request.
  if (globalThis.document) entries.add(box)
  return () => {
    entries.delete(box)
  }
}

/** Runs `middleware` for every tool and form of the page. Returns the function that removes it. */
export function addMiddleware(middleware: Middleware): () => void {
  return add(pageMiddleware, middleware)
}

/** Tells `observer` of every call as it is answered, refusals included. Returns the function that stops. */
export function observeCalls(observer: (ended: EndedCall) => unknown): () => void {
  return add(observers, observer)
}
