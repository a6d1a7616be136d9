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

/**
 * The last local write. It was answered with no wait for its transition, so the next local one
 * waits in its place. It is weak, since there may never be a next one.
 */
let unfollowed: WeakRef<Renderer> | undefined
/**
 * Set while such a transition outlasts its wait. Inside a React action none can end, and each of the
 * action's calls would lose another second.
 */
let overdue: Promise<unknown> | undefined

/** Call this as `execute` starts. Returns the function to call once the call is answered. */
export function addWrite(
  renderer: Renderer,
  result: Promise<unknown>,
  source: CallSource,
): () => void {
  const write = { renderer, isRunning: true }
  const onEnd = () => {
    write.isRunning = false
    version++
  }
  version++
  result.then(onEnd, onEnd)
  keep(writes, write)
  return () => {
    const isUnfollowed = source === 'local' && !write.isRunning && renderer.follow && !overdue
    if (writes.delete(write) && isUnfollowed) unfollowed = new WeakRef(renderer)
  }
}

/** `committed` is what `commitWrites` last gave this call, if it has waited already. */
export function hasUncommittedWrites(committed: number | undefined, source: CallSource): boolean {
  const isAfterLocal = source === 'local' && !!unfollowed
  return (writes.size > 0 || !!lastInLine || isAfterLocal) && committed !== version
}

/** Resolves when the transitions have ended or the time is up, with the promise of their end if it is. */
async function awaitTransitions(renderers: Renderer[], ms: number) {
  const limit = new AbortController()
  const { promise: timeout, resolve } = defer()
  const timer = setTimeout(resolve, ms)
  const ended = Promise.allSettled(
    renderers.map(async ({ follow }) => follow?.(limit.signal, true)),
  )
  const hasEnded = await Promise.race([timeout, ended])
  clearTimeout(timer)
  limit.abort()
  return hasEnded ? undefined : { ended }
}

const renderersOf = (ofRunning: boolean) =>
  [...writes].filter(({ isRunning }) => isRunning === ofRunning).map(({ renderer }) => renderer)

async function awaitEndedWrites() {
  const last = unfollowed?.deref()
  unfollowed = undefined
  const late = await awaitTransitions(
    [...renderersOf(false), ...(last ? [last] : [])],
    MAX_TRANSITION_MS,
  )
  if (late && last) overdue = late.ended.then(() => (overdue = undefined))
}

/** Resolves once the page, and the waiting write's own component, show what writes have done so far. */
export function commitWrites(own: Renderer, source: CallSource): Promise<number> {
  const turn = Promise.resolve(lastInLine).then(async () => {
    let committed
    while (committed !== version) {
      committed = version
      await awaitEndedWrites()
      // A local call may come from inside such a transition.
      if (committed === version && source === 'agent') {
        await awaitTransitions(renderersOf(true), MAX_RUNNING_TRANSITION_MS)
      }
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
