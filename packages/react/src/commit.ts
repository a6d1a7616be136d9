import type { Renders } from './renders.js'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500

/** A state update of our own commits no earlier than the updates that a call made. */
export function awaitCommit(renders: Renders): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, COMMIT_TIMEOUT_MS)
    void renders.next().then(() => {
      clearTimeout(timer)
      resolve()
    })
  })
}
