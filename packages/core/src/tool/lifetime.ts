import type { Store } from './types.js'

/** Any falsy value but `undefined` disables, as in `enabled: user && user.isAdmin`. */
export function isEnabled({ enabled = true }: { enabled?: boolean | undefined }): boolean {
  return !!enabled
}

export function startUntil<Started extends Pick<Store<never, unknown>, 'start' | 'stop'>>(
  signal: AbortSignal | undefined,
  store: Started,
): Started {
  signal?.addEventListener('abort', store.stop)
  if (signal?.aborted) store.stop()
  else store.start()
  return store
}
