// Adds to each agent's answer what has changed on the page during its call.
import { formatOf } from '../call/answer.js'
import { withTextBlock } from '../call/results.js'
import type { CallWatcher, FinishAnswer } from '../page/call-watcher.js'
import type { CallPhase } from '../types/call.js'
import { watchAnnouncements } from './announcements.js'
import { attempt } from './attempt.js'
import { findChanges } from './changes.js'
import { commitContexts } from './contexts.js'
import { fitBlock } from './limit.js'
import { takeSnapshot, type Snapshot } from './snapshot.js'
import type { Settings } from './types.js'

/** The newest of them. A call that waits for the person may hear a clock for minutes. */
const MAX_ANNOUNCED = 10

interface WatchedCall {
  call: { readonly phase: CallPhase }
  /** The page as the call arrived, and as each answer since has described it. */
  known: Snapshot[]
  announced: Set<string>
}

export function createPageBlocks(settings: Settings): CallWatcher {
  const { name, limit = 4000 } = settings
  const open = new Set<WatchedCall>()

  function addBlock(answer: unknown, { known, announced }: WatchedCall) {
    const now = takeSnapshot(settings)
    for (const other of open) {
      // If it went on to undo this call's change, its start alone would show no difference.
      other.known.push(now)
      // This call's "Saved" would read as the verdict on one that has yet to run.
      if (other.call.phase === 'queued') other.announced.clear()
    }
    const changes = findChanges(known, now, settings)
    if (announced.size) changes.announced = [...announced].slice(-MAX_ANNOUNCED)
    if (Object.values(changes).every((part) => part === undefined)) return answer
    return withTextBlock(answer, fitBlock(changes, limit, name))
  }

  function watch(call: WatchedCall['call']): FinishAnswer {
    const watched = { call, known: [takeSnapshot(settings)], announced: new Set<string>() }
    const stopWatching = watchAnnouncements(watched.announced)
    open.add(watched)

    return async (answer, outcome) => {
      // A cancelled call does not wait for the page to settle, so its block could be untrue.
      const isCancelled = outcome === 'cancelled'
      if (!isCancelled) await commitContexts()
      open.delete(watched)
      const withBlock = attempt(() => {
        stopWatching()
        return isCancelled ? answer : addBlock(answer, watched)
      })
      return withBlock ?? answer
    }
  }

  return (options, call) => {
    // Another origin may be the caller, and nothing tells its call from the page's own agent's.
    if (options.exposedTo?.length || formatOf(options) !== 'mcp') return
    return attempt(() => watch(call))
  }
}
