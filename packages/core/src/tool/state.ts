import type { Store, ToolState } from '../types/store.js'
import { notify } from '../values/notify.js'

export const IDLE: ToolState = {
  status: 'idle',
  isSupported: false,
  isRegistered: false,
  isExecuting: false,
  error: null,
}

/** What every store has: an immutable snapshot, its listeners, and a lifecycle. */
export abstract class BaseStore<Options, State extends object> {
  state: State
  private listeners: Set<(state: State) => void> | undefined

  constructor(private readonly initial: State) {
    this.state = initial
  }

  abstract update(options: Options): void
  abstract start(): void
  abstract stop(): void

  setState(change: Partial<State>): void {
    for (const key in change) {
      if (change[key] === this.state[key]) continue
      this.state = { ...this.state, ...change }
      return this.listeners?.forEach((listener) => notify(listener, this.state))
    }
  }

  /** The side that apps see. Its methods work when detached. */
  toPublic(): Store<Options, State> {
    const stop = () => this.stop()
    return {
      getSnapshot: () => this.state,
      getServerSnapshot: () => this.initial,
      subscribe: (listener) => {
        const listeners = (this.listeners ??= new Set()).add(listener)
        return () => void listeners.delete(listener)
      },
      update: (options) => this.update(options),
      start: () => this.start(),
      stop,
      [Symbol.dispose]: stop,
    }
  }
}
