import type { Lifecycle } from '../types/store.js'

/** Starts `store`, and has `signal` stop it. */
export function startUntil<Made extends Lifecycle<never>>(
  signal: AbortSignal | undefined,
  store: Made,
): Made {
  function start() {
    signal?.addEventListener('abort', stop)
    store.start()
  }

  function stop() {
    // A signal that lasts as long as the page would otherwise keep each store that it ever had.
    signal?.removeEventListener('abort', stop)
    store.stop()
  }

  if (signal?.aborted) stop()
  else start()
  return signal ? { ...store, start, stop, [Symbol.dispose]: stop } : store
}
