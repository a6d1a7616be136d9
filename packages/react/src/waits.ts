// React cannot be asked whether an update is pending. But an update of our own commits no earlier
// than those of the same kind that a call has made, so each wait asks for a render.
import type { Commit, Follow } from '@webmcp/core'
import { startTransition } from 'react'
import { mounted, type Renders } from './renders.js'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500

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
 * Joins the transitions of this tick, and every async action. The tool's own component may leave
 * before they end, as in a dialog that closes, so the oldest component with a hook joins too.
 */
async function awaitTransitions(renders: Renders): Promise<void> {
  const [oldest = renders] = mounted
  let commits: Promise<boolean>[] = []
  startTransition(() => {
    commits = [...new Set([renders, oldest])].map((each) => each.request('transition'))
  })
  const haveStayed = await Promise.all(commits)
  // What took their place may have begun a transition of its own, as a redirect does.
  if (!haveStayed.includes(true) && mounted.size) await awaitTransitions(renders)
}

function isUnderTest(): boolean {
  return !!(globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean }).IS_REACT_ACT_ENVIRONMENT
}

export function waitsOf(renders: Renders): [Commit, Follow] {
  async function follow() {
    const transitions = awaitTransitions(renders)
    const [oldest = renders] = mounted
    if (isUnderTest() && !(await awaitCommit(oldest))) return false
    await transitions
  }
  return [() => awaitCommit(renders), follow]
}
