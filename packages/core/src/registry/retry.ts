// Retries the claims that were refused because a form or another script has their name.
import { unwatchTools, watchTools, type Host } from '../host/host.js'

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

  function hear() {
    changes++
    onChange()
  }

  return {
    waiting,
    add(claim) {
      if (!waiting.size) watchTools(host, hear)
      waiting.add(claim)
    },
    delete(claim) {
      if (!waiting.delete(claim) || waiting.size) return
      changes++
      unwatchTools(host, hear)
    },
    mark() {
      const seen = waiting.size ? changes : undefined
      return () => changes !== seen
    },
  }
}
