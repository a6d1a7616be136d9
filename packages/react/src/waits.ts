// React cannot be asked whether an update is pending. But an update of our own commits no earlier
// than those of the same kind that a call has made, so each wait asks for a render.
import type { Commit, Follow } from '@webmcp/core'
import { startTransition } from 'react'
import { mounted, screenChanges, type Renders } from './renders.js'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500

/** As many as React 18 has. React 19 has fewer. */
const TRANSITION_LANES = 16

/** Resolves to whether React was able to commit. */
export function awaitCommit(renders: Renders): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, COMMIT_TIMEOUT_MS, false)
    void renders.request('urgent').then(() => {
      clearTimeout(timer)
      resolve(true)
    })
  })
}

/**
 * Joins the transitions of this tick, and every async action. React gives each tick the next of a
 * few lanes, in a circle, and commits lanes apart unless they update the same state. So for a call
 * that may have begun a transition in another tick, there is one update in every lane.
 *
 * The tool's own component may leave before they end, as in a dialog that closes, so the oldest
 * component with a hook joins too.
 */
async function awaitTransitions(
  renders: Renders,
  signal: AbortSignal,
  isLate: boolean,
): Promise<void> {
  const changesBefore = screenChanges
  const [oldest = renders] = mounted
  let commits: Promise<unknown>[] = []
  const join = () => {
    commits = [...new Set([renders, oldest])].map((each) => each.request('transition'))
  }
  for (let lanes = isLate ? TRANSITION_LANES : 1; lanes > 0; lanes--) {
    startTransition(join)
    // React moves to the next lane in a microtask, and renders only in a later task.
    await Promise.resolve()
  }
  await Promise.all(commits)
  // A new page may begin a transition of its own, as a redirect does.
  if (screenChanges > changesBefore && !signal.aborted)
    await awaitTransitions(renders, signal, true)
}

function isUnderTest(): boolean {
  return !!(globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean }).IS_REACT_ACT_ENVIRONMENT
}

export function waitsOf(renders: Renders): [Commit, Follow] {
  async function follow(signal: AbortSignal, isLate: boolean) {
    const transitions = awaitTransitions(renders, signal, isLate)
    const [oldest = renders] = mounted
    if (isUnderTest() && !(await awaitCommit(oldest))) return false
    await transitions
  }
  return [() => awaitCommit(renders), follow]
}
