// Lets `describePage` see the page as an agent's call arrives, and add to the answer.
import type { CallState, EndedCall } from '../types/call.js'
import type { ToolSettings } from '../types/tool.js'
import { formatOf } from '../values/format.js'
import { keep } from './keep.js'

/** Called once, after the page has settled. Resolves to the answer to send, and never rejects. */
export type FinishAnswer = (answer: unknown, outcome: EndedCall['outcome']) => Promise<unknown>

export interface CallWatcher {
  /** Called as a call arrives. It returns nothing if it cannot see the page. */
  watch(call: { readonly state: CallState }): FinishAnswer | undefined
  /** The block of an answer that cannot describe the page. None would say that nothing has changed. */
  note: string
}

const watchers = new Set<CallWatcher>()

/** Returns the function that removes it. */
export function addCallWatcher(watcher: CallWatcher): () => void {
  return keep(watchers, watcher)
}

/** The newest, so that an answer never gets two blocks. None for a tool whose answers take no block. */
export function callWatcherFor(options: ToolSettings): CallWatcher | undefined {
  // Another origin may be the caller, and nothing tells its call from the page's own agent's.
  if (options.exposedTo?.length || formatOf(options) !== 'mcp') return
  return [...watchers].pop()
}
