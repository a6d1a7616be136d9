// What keeps agents' answers waiting: a route that loads, a spinner, a registration under way.
import { tick } from './clock.js'
import { keep } from './keep.js'

export interface Wait {
  readonly label: string
  /** It keeps back the answers of the calls that arrived before this. */
  readonly time: number
  /** If this is set, it keeps back that call's answer alone. */
  readonly call?: object
  /** When it first outlasted a call's time limit. Calls that start later do not wait for it. */
  overdueSince?: number
}

const waits = new Set<Wait>()
const listeners = new Set<() => void>()

function add(wait: Wait): () => void {
  keep(waits, wait)
  return () => {
    if (waits.delete(wait)) listeners.forEach((listener) => listener())
  }
}

/** Keeps answers waiting until the returned function is called: by default, those of later calls too. */
export function addWait(label: string, time = Infinity): () => void {
  return add({ label, time })
}

/** The same for the answer of one call. */
export function addWaitFor(call: object, label: string): () => void {
  return add({ label, time: tick(), call })
}

/**
 * Keeps the answers of the calls that are open now waiting until the returned function is called,
 * for adapters. `label` says what for, in the inspector and in development advice.
 */
export function holdAnswers(label: string): () => void {
  return addWait(label, tick())
}

export function openWaits(): ReadonlySet<Wait> {
  return waits
}

/** Returns the function that stops listening. */
export function onWaitEnd(listener: () => void): () => void {
  return keep(listeners, listener)
}
