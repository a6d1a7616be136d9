// What keeps agents' answers waiting. It is apart from ./settling.ts, which lazy entries load late.
import { tick } from '../tool/clock.js'

/** Each hold keeps back the answers of the calls that arrived before its `time`. */
export const holds = new Set<{ label: string; time: number }>()

/** Each hears that a hold has ended. */
export const releaseListeners = new Set<() => void>()

/** Each gives the app a turn to name a wait, and resolves once it has had it. */
export const holdChecks = new Set<() => unknown>()

/** Keeps answers waiting until the returned function is called: by default, those of later calls too. */
export function addHold(label: string, time = Infinity): () => void {
  const hold = { label, time }
  // A server would keep it for every later request.
  if (globalThis.document) holds.add(hold)
  return () => {
    if (holds.delete(hold)) releaseListeners.forEach((listener) => listener())
  }
}

/**
 * Keeps the answers of the calls that are open now waiting until the returned function is called,
 * for adapters. `label` says what for, in the inspector and in development advice.
 */
export function holdAnswers(label: string): () => void {
  return addHold(label, tick())
}
