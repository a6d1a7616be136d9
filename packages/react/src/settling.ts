// What a call waits for in React. React cannot be asked whether an update is pending. But an update
// of our own commits no earlier than those of the same kind that a call has made, so each wait asks
// for a render.
import type { Commit, Follow } from '@webmcp/core'
import { startTransition, version } from 'react'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500

/** As many as React 18 has. React 19 has fewer. */
const TRANSITION_LANES = 16

/** How many renders have been asked for: at once, and as transitions, which commit on their own. */
export interface RenderCounts {
  urgent: number
  transition: number
}

/** Those of the components that are on screen, oldest first. */
const mounted = new Set<Renders>()

/** Grows whenever one of them comes or goes. */
let screenChanges = 0

const commitListeners = new Set<() => void>()

/** Calls `listener` as any of them commits or leaves. Returns the function that stops. */
export function onAnyCommit(listener: () => void): () => void {
  commitListeners.add(listener)
  return () => void commitListeners.delete(listener)
}

/** Renders of one component that can be asked for, and awaited. */
export class Renders {
  /** Each ends one wait if its render has come, or if there are no counts any more. */
  #waits: ((counts?: RenderCounts) => boolean)[] = []
  #requested = 0

  constructor(readonly setCounts: (change: (counts: RenderCounts) => RenderCounts) => void) {}

  /** Resolves to whether React was able to commit. */
  readonly commit: Commit = () =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, COMMIT_TIMEOUT_MS, false)
      void this.request('urgent').then(() => {
        clearTimeout(timer)
        resolve(true)
      })
    })

  readonly follow: Follow = async (signal, isLate) => {
    const transitions = awaitTransitions(this, signal, isLate)
    const [oldest = this] = mounted
    const isUnderTest = Reflect.get(globalThis, 'IS_REACT_ACT_ENVIRONMENT')
    if (isUnderTest && !(await oldest.commit())) return false
    await transitions
  }

  /** Resolves once React has committed the render, or the component has left. */
  request(kind: keyof RenderCounts): Promise<void> {
    return new Promise((resolve) => {
      if (!mounted.has(this)) return resolve()
      const count = ++this.#requested
      this.#waits.push((counts) => {
        const hasCome = !counts || counts[kind] >= count
        if (hasCome) resolve()
        return hasCome
      })
      this.setCounts((counts) => ({ ...counts, [kind]: count }))
    })
  }

  /** The component reports each commit, with the counts that it rendered. */
  onCommit(counts?: RenderCounts): void {
    for (const listener of commitListeners) listener()
    if (this.#waits.length) this.#waits = this.#waits.filter((end) => !end(counts))
  }

  onMount(): void {
    screenChanges++
    mounted.add(this)
  }

  onUnmount(): void {
    screenChanges++
    mounted.delete(this)
    this.onCommit()
  }
}

/**
 * Joins the transitions of this tick, and every async action. React gives each tick the next of a
 * few lanes, in a circle, and commits lanes apart unless they update the same state. So for a call
 * that may have begun a transition in another tick, there is one update in every lane.
 *
 * The tool's own component may leave before they end, as in a dialog that closes, so the oldest
 * component with a hook joins too.
 */
async function awaitTransitions(renders: Renders, signal: AbortSignal, isLate: boolean) {
  const changesBefore = screenChanges
  const [oldest = renders] = mounted
  let commits: Promise<void>[] = []
  const join = () => {
    commits = [...new Set([renders, oldest])].map((each) => each.request('transition'))
  }
  for (let lanes = isLate ? TRANSITION_LANES : 1; lanes > 0; lanes--) {
    startTransition(join)
    // React moves to the next lane in a microtask, and renders only in a later task.
    await Promise.resolve()
  }
  await Promise.all(commits)
  // React 18 keeps its lane until it renders, and renders all transitions together. But an update
  // that comes during the render of one that then suspends commits alone, so a second must follow.
  if (isLate && version.startsWith('18.')) {
    startTransition(join)
    await Promise.all(commits)
  }
  // A new page may begin a transition of its own, as a redirect does.
  if (screenChanges > changesBefore && !signal.aborted) {
    await awaitTransitions(renders, signal, true)
  }
}
