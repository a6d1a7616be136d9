// Before an answer goes out, whatever may be about to begin a wait gets its turn to do so.
import { keep } from './keep.js'

const checks = new Set<() => unknown>()

/** Returns the function that removes `check`. */
export function addWaitCheck(check: () => unknown): () => void {
  return keep(checks, check)
}

export function runWaitChecks(): Promise<unknown[]> {
  return Promise.allSettled([...checks].map((check) => check()))
}
