import { createPendingStore } from '@webmcp/core'
import { useLifecycle } from './use-store.js'
import { awaitCommit } from './waits.js'

/** Keeps agents' answers waiting while `isPending` is true and the component is on screen. */
export function useWebMCPPending(isPending: boolean | undefined): void {
  useLifecycle((renders) => createPendingStore(isPending, () => awaitCommit(renders)), isPending)
}
