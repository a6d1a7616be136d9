// Adds to each agent's answer what has changed on the page during its call.
import { formatOf } from '../call/answer.js'
import { withTextBlock } from '../call/results.js'
import type { CallWatcher } from '../page/call-watcher.js'
import type { CallPhase } from '../types/call.js'
import { watchAnnouncements } from './announcements.js'
import { findChanges } from './changes.js'
import { commitContexts } from './contexts.js'
import { fitBlock } from './limit.js'
import { takeSnapshot, type Snapshot } from './snapshot.js'
import type { Settings } from './types.js'

interface WatchedCall {
  call: { readonly phase: CallPhase }
  /** The page as the call arrived, and as each answer since has described it. */
  known: Snapshot[]
  announced: Set<string>
}

export function createPageBlocks(settings: Settings): CallWatcher {
  const { name, limit = 4000 } = settings
  const open = new Set<WatchedCall>()

  return (options, call) => {
    // Another origin may be the caller, and nothing tells its call from the page's own agent's.
    if (options.exposedTo?.length || formatOf(options) !== 'mcp') return
    const announced = new Set<string>()
    const watched = { call, known: [takeSnapshot(settings)], announced }
    const stopWatching = watchAnnouncements(announced)
    open.add(watched)

    return async (answer, outcome) => {
      // A cancelled call does not wait for the page to settle, so its block could be untrue.
      const isCancelled = outcome === 'cancelled'
      if (!isCancelled) await commitContexts()
      stopWatching()
      open.delete(watched)
      if (isCancelled) return answer

      const now = takeSnapshot(settings)
      for (const other of open) {
        // If it went on to undo this call's change, its start alone would show no difference.
        other.known.push(now)
        // This call's "Saved" would read as the verdict on one that has yet to run.
        if (other.call.phase === 'queued') other.announced.clear()
      }
      const changes = findChanges(watched.known, now, settings)
      if (announced.size) changes.announced = [...announced]
      if (Object.values(changes).every((part) => part === undefined)) return answer
      return withTextBlock(answer, fitBlock(changes, limit, name))
    }
  }
}
