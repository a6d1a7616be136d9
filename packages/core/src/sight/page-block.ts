// Adds to each agent's answer what has changed on the page during its call.
import { withTextBlock } from '../call/results.js'
import { createChunkLoader } from '../host/chunk.js'
import type { CallWatcher } from '../page/call-watcher.js'
import { watchAnnouncements } from './announcements.js'
import { attempt } from './attempt.js'
import type { WatchedCall } from './page-changes.js'
import { takeSnapshot } from './snapshot.js'
import type { Settings } from './types.js'

const load = /* @__PURE__ */ createChunkLoader(() => import('./page-changes.js'))

/** Gives nothing if the chunk fails to load. Each call tries again. */
export const loadChanges = () => load().catch(() => {})

export function createPageBlocks(settings: Settings): CallWatcher {
  const open = new Set<WatchedCall>()
  const note = JSON.stringify({ page: { note: `Call ${settings.name}.` } })

  const watch: CallWatcher['watch'] = (call) => {
    const watched = { call, known: [takeSnapshot()], announced: watchAnnouncements() }
    open.add(watched)

    return async (answer, outcome) => {
      // A cancelled call does not wait for the page to settle, so its block could be untrue.
      const hasBlock = outcome !== 'cancelled'
      const chunk = hasBlock && (await loadChanges())
      if (hasBlock) await watched.announced.settled()
      open.delete(watched)
      const block = attempt(() => {
        watched.announced.stop()
        if (chunk) return chunk.describeChanges(watched, open, takeSnapshot(), settings)
        return hasBlock && note
      })
      return block ? withTextBlock(answer, block) : answer
    }
  }

  return { note, watch: (call) => attempt(() => watch(call)) }
}
