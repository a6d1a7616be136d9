import type { Commit, Store } from '@webmcp/core'
import { flushSync, untrack } from 'svelte'
import { track } from './tracking.js'

export interface StateOption<State> {
  /** Called with the state once the action has started, and after each change. */
  onStateChange?: ((state: State) => void) | undefined
}

export interface ActionHandle<Options> {
  update: (options: Options) => void
  destroy: () => void
}

/** Runs a store for as long as an action lasts. */
export function runAction<Options, State>(
  create: (options: Options, commit: Commit) => Store<Options, State>,
  options: Options & StateOption<State>,
): ActionHandle<Options & StateOption<State>> {
  // `tick` waits for an animation frame or a timer in Svelte's async mode.
  const store = create(options, () => flushSync())
  const report = (state: State) => untrack(() => options.onStateChange?.(state))

  // Svelte tracks what `update` reads, but not what the action reads as it starts. Until the first
  // update, this sees `$state` that is changed in place, such as an array in a schema.
  const stopTracking = track(() => store.update(options))

  const unsubscribe = store.subscribe(report)
  store.start()
  if (store.getSnapshot() === store.getServerSnapshot()) report(store.getSnapshot())

  return {
    update(next) {
      options = next
      stopTracking()
      store.update(next)
    },
    destroy() {
      stopTracking()
      store.stop()
      unsubscribe()
    },
  }
}
