// What keeps agents' answers waiting: a route that loads, a spinner, a registration under way.
import { tick } from './clock.js'
import { keep } from './keep.js'

/** Each keeps back the answers of the calls that arrived before its `time`. */
const waits = new Set<{ label: string; time: number }>()
const listeners = new Set<(isGivenUp: boolean) => void>()

/** Keeps answers waiting until the returned function is called: by default, those of later calls too. */
export function addWait(label: string, time = Infinity): () => void {
  const wait = { label, time }
  keep(waits, wait)
  return () => {
    if (waits.delete(wait)) listeners.forEach((listener) => listener(false))
  }
}

/**
 * Keeps the answers of the calls that are open now waiting until the returned function is called,
 * for adapters. `label` says what for, in the inspector and in development advice.
 */
export function holdAnswers(label: string): () => void {
  return addWait(label, tick())
}

/** Whether a call that arrived at `arrival` has anything to wait for. */
export function mustWait(arrival: number): boolean {
  for (const { time } of waits) if (time > arrival) return true
  return false
}

export function waitLabels(): string[] {
  return [...new Set([...waits].map(({ label }) => label))]
}

/** Without this, a wait that never ends would delay every later answer. */
export function giveUpWaits(): void {
  listeners.forEach((listener) => listener(true))
  waits.clear()
}

/** Returns the function that stops listening. */
export function onWaitEnd(listener: (isGivenUp: boolean) => void): () => void {
  return keep(listeners, listener)
}
