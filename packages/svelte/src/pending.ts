import { createPendingStore } from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import { commit } from './settling.js'

/**
 * Keeps agents' answers waiting while `isPending()` is true and the component is on screen. Pass
 * `true` in a spinner.
 */
export function useWebMCPPending(isPending: (() => boolean | null | undefined) | boolean): void {
  useLifecycle(
    (initial) => createPendingStore(initial, commit),
    () => !!(typeof isPending === 'function' ? isPending() : isPending),
  )
}
