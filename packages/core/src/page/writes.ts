// A write starts on a page that shows what earlier writes have done. Otherwise two at once would
// each set state from the list that it last rendered, and one change would be lost.
import type { CallSource, Commit, Follow } from '../types/call.js'
import { defer } from '../values/deferred.js'
import { notify } from '../values/notify.js'
import { keep } from './keep.js'

/** A transition may wait for another call's whole job, which a write must not. */
const MAX_TRANSITION_MS = 1000
/** While its write is still running, a slow transition is more likely to be such a job. */
const MAX_RUNNING_TRANSITION_MS = 250

/** How to wait for the framework that renders a tool. */
interface Renderer {
  commit?: Commit | undefined
  follow?: Follow | undefined
}

/** The writes whose `execute` has started, and that have not been answered. */
const writes = new Set<{ renderer: Renderer; isRunning: boolean }>()
/** Grows whenever a write starts or ends, since it may have changed the page at either. */
let version = 0
/** The newest write that waits to start. They start in the order in which they came. */
let lastInLine: Promise<number> | undefined

/** Call this as `execute` starts. Returns the function to call once the call is answered. */
export function addWrite(renderer: Renderer, result: Promise<unknown>): () => void {
  const write = { renderer, isRunning: true }
  const onEnd = () => {
    write.isRunning = false
    version++
  }
  version++
  result.then(onEnd, onEnd)
  return keep(writes, write)
}

/** `committed` is what `commitWrites` last gave this call, if it has waited already. */
export function hasUncommittedWrites(committed: number | undefined): boolean {
  return (writes.size > 0 || !!lastInLine) && committed !== version
}

async function awaitTransitions(ofRunning: boolean) {
  const followed = [...writes].filter(({ isRunning }) => isRunning === ofRunning)
  const limit = new AbortController()
  const { promise: timeout, resolve } = defer()
  const timer = setTimeout(resolve, ofRunning ? MAX_RUNNING_TRANSITION_MS : MAX_TRANSITION_MS)
  const transitions = followed.map(async ({ renderer }) => renderer.follow?.(limit.signal, true))
  await Promise.race([timeout, Promise.allSettled(transitions)])
  clearTimeout(timer)
  limit.abort()
}

/** Resolves once the page, and the waiting write's own component, show what writes have done so far. */
export function commitWrites(own: Renderer, source: CallSource): Promise<number> {
  const turn = Promise.resolve(lastInLine).then(async () => {
    let committed
    while (committed !== version) {
      committed = version
      await awaitTransitions(false)
      // A local call may come from inside such a transition.
      if (committed === version && source === 'agent') await awaitTransitions(true)
      // Last, since a write that is running may set state at any time.
      const commits = new Set([own.commit, ...[...writes].map(({ renderer }) => renderer.commit)])
      await Promise.all([...commits].map((commit) => notify(commit, undefined)))
    }
    if (lastInLine === turn) lastInLine = undefined
    return version
  })
  lastInLine = turn
  return turn
}
