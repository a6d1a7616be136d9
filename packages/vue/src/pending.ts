import { createPendingStore } from '@webmcp/core'
import { toValue, type MaybeRefOrGetter } from 'vue'
import { useLifecycle } from './lifecycle.js'
import { commit } from './settling.js'

/**
 * Keeps agents' answers waiting while `isPending` is true and the component is on screen. Pass
 * `true` in a spinner.
 */
export function useWebMCPPending(isPending: MaybeRefOrGetter<boolean | null | undefined>): void {
  useLifecycle(
    (initial) => createPendingStore(initial, commit),
    () => !!toValue(isPending),
  )
}
