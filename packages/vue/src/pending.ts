import { createPendingStore } from '@webmcp/core/common'
import { nextTick, toValue, type MaybeRefOrGetter } from 'vue'
import { useLifecycle } from './lifecycle.js'

/**
 * Keeps agents' answers waiting while `isPending` is true and the component is on screen. Pass
 * `true` in a spinner.
 * @example useWebMCPPending(() => query.isFetching)
 */
export function useWebMCPPending(isPending: MaybeRefOrGetter<boolean | null | undefined>): void {
  useLifecycle(
    (initial) => createPendingStore(initial, nextTick),
    () => !!toValue(isPending),
  )
}
