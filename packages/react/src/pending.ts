import { createPendingStore } from '@webmcp/core/common'
import { useLifecycle } from './lifecycle.js'

/**
 * Keeps agents' answers waiting while `isPending` is true and the component is on screen.
 * @example useWebMCPPending(query.isFetching)
 */
export function useWebMCPPending(isPending: boolean | undefined): void {
  useLifecycle((initial, { commit }) => createPendingStore(initial, commit), isPending)
}
