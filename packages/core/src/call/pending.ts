// The waits that an app names itself.
import { tellHostToWait } from '../host/host.js'
import { afterDueTimers } from '../host/task.js'
import type { Lifecycle } from '../tool/types.js'
import { defer, type Deferred } from './deferred.js'
import { addHold, holdChecks } from './holds.js'
import type { Commit } from './types.js'

function holdUntil(promise: PromiseLike<unknown>, label: string) {
  const release = addHold(label)
  tellHostToWait(Promise.resolve(promise).then(release, release))
}

/** Keeps agents' answers waiting until `promise` settles, for ten seconds at most. */
export function waitForToolsUntil(promise: PromiseLike<unknown>): void {
  if (typeof promise?.then !== 'function') {
    throw new TypeError(`waitForToolsUntil needs a promise, but got ${typeof promise}.`)
  }
  holdUntil(promise, 'waitForToolsUntil')
}

/** What is behind `useWebMCPPending`, for adapters. `commit` must read `isPending` afresh. */
export function createPendingStore(isPending: unknown, commit: Commit): Lifecycle<unknown> {
  let isStarted = false
  let wait: Deferred<void> | undefined

  /** Data libraries tell their components of a change in a timer, as TanStack Query does. */
  const check = () => afterDueTimers().then(commit)

  function sync() {
    if (isStarted && globalThis.document) holdChecks.add(check)
    else holdChecks.delete(check)

    if (!isStarted || !isPending) {
      wait?.resolve()
      wait = undefined
    } else if (!wait) {
      wait = defer()
      holdUntil(wait.promise, 'useWebMCPPending')
    }
  }

  function stop() {
    isStarted = false
    sync()
  }

  return {
    update(next) {
      isPending = next
      sync()
    },
    start() {
      isStarted = true
      sync()
    },
    stop,
    [Symbol.dispose]: stop,
  }
}
