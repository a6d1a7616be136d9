// Lets `describePage` see the page as an agent's call arrives, and add to the answer.
import type { CallPhase, EndedCall } from '../types/call.js'
import type { ToolSettings } from '../types/tool.js'
import { keep } from './keep.js'

/** Called once, after the page has settled. Resolves to the answer to send, and never rejects. */
export type FinishAnswer = (answer: unknown, outcome: EndedCall['outcome']) => Promise<unknown>

export interface CallWatcher {
  /** Called as a call arrives. It returns nothing if it has nothing to add to this tool's answers. */
  watch(options: ToolSettings, call: { readonly phase: CallPhase }): FinishAnswer | undefined
  /** The block of an answer that cannot describe the page. None would say that nothing has changed. */
  note: string
}

const watchers = new Set<CallWatcher>()

/** Returns the function that removes it. */
export function addCallWatcher(watcher: CallWatcher): () => void {
  return keep(watchers, watcher)
}

/** The newest, so that an answer never gets two blocks. */
export function callWatcher(): CallWatcher | undefined {
  return [...watchers].pop()
}
