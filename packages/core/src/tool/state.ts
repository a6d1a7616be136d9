import type { Store, ToolState } from '../types/store.js'
import { notify } from '../values/notify.js'

export const IDLE: ToolState = {
  status: 'idle',
  isSupported: false,
  isRegistered: false,
  isExecuting: false,
  error: null,
}

type Readable<State> = Pick<Store<never, State>, 'getSnapshot' | 'getServerSnapshot' | 'subscribe'>

/** An immutable snapshot: the side that apps read, and the function that changes it. */
export function createState<State extends object>(
  initial: State,
): [Readable<State>, (change: Partial<State>) => void] {
  let snapshot = initial
  /** Most tools never get one. */
  let listeners: Set<(state: State) => void> | undefined

  return [
    {
      getSnapshot: () => snapshot,
      getServerSnapshot: () => initial,
      subscribe(listener) {
        listeners = (listeners ?? new Set()).add(listener)
        return () => void listeners!.delete(listener)
      },
    },
    (change) => {
      for (const key in change) {
        if (change[key] !== snapshot[key]) {
          snapshot = { ...snapshot, ...change }
          return listeners?.forEach((listener) => notify(listener, snapshot))
        }
      }
    },
  ]
}
