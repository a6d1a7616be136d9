// The waits that an app names itself.
import { tellHostToWait } from '../host/host.js'
import { afterDueTimers } from '../host/timers.js'
import type { Commit } from '../types/call.js'
import type { Lifecycle } from '../types/store.js'
import { defer, type Deferred } from '../values/deferred.js'
import { addWaitCheck } from './wait-checks.js'
import { addWait } from './waits.js'

function waitFor(promise: PromiseLike<unknown>, label: string) {
  const endWait = addWait(label)
  tellHostToWait(Promise.resolve(promise).then(endWait, endWait))
}

/**
 * Keeps agents' answers waiting until `promise` settles, for ten seconds at most.
 * @example waitForToolsUntil(fetch('/api/orders'))
 */
export function waitForToolsUntil(promise: PromiseLike<unknown>): void {
  if (typeof promise?.then !== 'function') {
    throw new TypeError(`waitForToolsUntil needs a promise, but got ${typeof promise}.`)
  }
  waitFor(promise, 'waitForToolsUntil')
}

/** What is behind `useWebMCPPending`, for adapters. `commit` must read `isPending` afresh. */
export function createPendingStore(isPending: unknown, commit: Commit): Lifecycle<unknown> {
  /** Set while the store is started. */
  let stopChecking: (() => void) | undefined
  let wait: Deferred<void> | undefined

  function update(next: unknown) {
    isPending = next
    if (!stopChecking || !isPending) {
      wait?.resolve()
      wait = undefined
    } else if (!wait) {
      wait = defer()
      waitFor(wait.promise, 'useWebMCPPending')
    }
  }

  function start() {
    // Data libraries tell their components of a change in a timer, as TanStack Query does.
    stopChecking ??= addWaitCheck(() => afterDueTimers().then(commit))
    update(isPending)
  }

  function stop() {
    stopChecking?.()
    stopChecking = undefined
    update(isPending)
  }

  return { update, start, stop, [Symbol.dispose]: stop }
}
