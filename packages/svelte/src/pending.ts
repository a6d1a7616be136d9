import { createPendingStore } from '@webmcp/core/common'
import { flushSync } from 'svelte'
import { useLifecycle } from './lifecycle.js'

/**
 * Keeps agents' answers waiting while `isPending()` is true and the component is on screen. Pass
 * `true` in a spinner.
 * @example useWebMCPPending(() => query.isFetching)
 */
export function useWebMCPPending(isPending: (() => boolean | null | undefined) | boolean): void {
  useLifecycle(
    (initial) => createPendingStore(initial, flushSync),
    () => !!(typeof isPending === 'function' ? isPending() : isPending),
  )
}
