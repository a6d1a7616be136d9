// The wrapper around `fetch`. It is all that a lazy entry needs at once, so that a library which
// keeps its own reference to `fetch` while the app starts keeps a wrapped one.
import { findHost } from '../host/host.js'
import { hasClient } from '../page/lazy-tools.js'

/** `layer` counts the wrappers: a later one lies around the earlier ones. */
export type FetchHook = (send: () => unknown, args: unknown[], layer: number) => unknown

let hook: FetchHook | undefined
let wrapper: typeof fetch | undefined
let layers = 0

export function setFetchHook(next: FetchHook): void {
  hook = next
}

/**
 * Call this only once there is an agent. It wraps again if another script has replaced `fetch`,
 * since the replacement may not call ours. Nothing unwraps, which would drop such a script's wrapper.
 */
export function wrapFetch(): void {
  // jsdom has no `fetch`.
  if (!globalThis.fetch || fetch === wrapper) return
  const layer = ++layers
  // A proxy keeps the function's name and length, and any property that a polyfill gave it.
  wrapper = new Proxy(fetch, {
    apply(target, self, args: unknown[]) {
      const send = () => Reflect.apply(target, self, args)
      return hook ? hook(send, args, layer) : send()
    },
  })
  // A page that has made `fetch` read-only keeps it, where an assignment would throw.
  Reflect.set(globalThis, 'fetch', wrapper)
}

/** Wraps ahead of the first call, if the page has a host or a client already. */
export function wrapFetchIfAgent(): void {
  if (globalThis.document && (hasClient() || findHost(document))) wrapFetch()
}
