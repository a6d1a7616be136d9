// What keeps agents' answers waiting: a route that loads, a spinner, a registration under way.
import { tick } from './clock.js'
import { keep } from './keep.js'

export interface Wait {
  readonly label: string
  /** It keeps back the answers of the calls that arrived before this. */
  readonly time: number
  end(isGivenUp?: boolean): void
}

const waits = new Set<Wait>()
const listeners = new Set<(isGivenUp?: boolean) => void>()

/** Keeps answers waiting until the returned function is called: by default, those of later calls too. */
export function addWait(label: string, time = Infinity): () => void {
  const wait: Wait = {
    label,
    time,
    end(isGivenUp) {
      if (waits.delete(wait)) listeners.forEach((listener) => listener(isGivenUp))
    },
  }
  keep(waits, wait)
  return () => wait.end()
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
export function onWaitEnd(listener: (isGivenUp?: boolean) => void): () => void {
  return keep(listeners, listener)
}
