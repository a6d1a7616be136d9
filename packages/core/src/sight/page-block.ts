// Adds to each agent's answer what has changed on the page during its call.
import { formatOf } from '../call/answer.js'
import { withTextBlock } from '../call/results.js'
import { createChunkLoader } from '../host/chunk.js'
import type { CallWatcher, FinishAnswer } from '../page/call-watcher.js'
import type { CallPhase } from '../types/call.js'
import { watchAnnouncements } from './announcements.js'
import { attempt } from './attempt.js'
import { commitContexts } from './contexts.js'
import { takeSnapshot, type Snapshot } from './snapshot.js'
import type { Settings } from './types.js'

const load = /* @__PURE__ */ createChunkLoader(() => import('./page-changes.js'))

/** Gives nothing if the chunk fails to load. Each call tries again. */
export const loadChanges = () => load().catch(() => undefined)

interface WatchedCall {
  call: { readonly phase: CallPhase }
  /** The page as the call arrived, and as each answer since has described it. */
  known: Snapshot[]
  announced: Set<string>
}

export function createPageBlocks(settings: Settings): CallWatcher {
  const open = new Set<WatchedCall>()

  function describe(
    { known, announced }: WatchedCall,
    chunk: Awaited<ReturnType<typeof loadChanges>>,
  ) {
    const now = takeSnapshot(settings)
    for (const other of open) {
      // If it went on to undo this call's change, its start alone would show no difference.
      other.known.push(now)
      // This call's "Saved" would read as the verdict on one that has yet to run.
      if (other.call.phase === 'queued') other.announced.clear()
    }
    if (chunk) return chunk.describeChanges(known, now, announced, settings)
    // No block would say that nothing has changed.
    return JSON.stringify({ page: { note: `Call ${settings.name}.` } })
  }

  function watch(call: WatchedCall['call']): FinishAnswer {
    const watched = { call, known: [takeSnapshot(settings)], announced: new Set<string>() }
    const stopWatching = watchAnnouncements(watched.announced)
    open.add(watched)

    return async (answer, outcome) => {
      // A cancelled call does not wait for the page to settle, so its block could be untrue.
      const isCancelled = outcome === 'cancelled'
      const chunk = isCancelled ? undefined : await loadChanges().finally(commitContexts)
      open.delete(watched)
      attempt(stopWatching)
      const block = !isCancelled && attempt(() => describe(watched, chunk))
      return block ? withTextBlock(answer, block) : answer
    }
  }

  return (options, call) => {
    // Another origin may be the caller, and nothing tells its call from the page's own agent's.
    if (options.exposedTo?.length || formatOf(options) !== 'mcp') return
    return attempt(() => watch(call))
  }
}
