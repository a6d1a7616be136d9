// Retries the claims that were refused because another script has their name.
import type { Host } from '../host/host.js'
import { watchHost } from '../host/tools.js'

export interface Retries<Claim> {
  /** The claims that wait for the name. The host is watched while there are any. */
  waiting: ReadonlySet<Claim>
  add(claim: Claim): void
  delete(claim: Claim): void
  /**
   * Call this as a registration is sent. The function that it returns tells whether the name may
   * have been freed since, which would make a refusal out of date by the time that it arrives.
   */
  mark(): () => boolean
}

/** `onChange` runs whenever the name may have become free. */
export function createRetries<Claim>(host: Host, onChange: () => void): Retries<Claim> {
  const waiting = new Set<Claim>()
  /** Counts the host's changes, and the ends of the watch, after which changes go unseen. */
  let changes = 0
  let stopWatching: () => void

  function hear() {
    changes++
    onChange()
  }

  return {
    waiting,
    add(claim) {
      if (!waiting.size) stopWatching = watchHost(host, hear)
      waiting.add(claim)
    },
    delete(claim) {
      if (!waiting.delete(claim) || waiting.size) return
      changes++
      stopWatching()
    },
    mark() {
      const seen = waiting.size ? changes : undefined
      return () => changes !== seen
    },
  }
}
