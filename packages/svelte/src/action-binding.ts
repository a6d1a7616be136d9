import type { Store } from '@webmcp/core'
import { untrack } from 'svelte'
import { canMakeEffect } from './effects.js'
import { runUntilOutro } from './outros.js'
import { findScope, withScope } from './scope.js'
import { track } from './tracking.js'

export interface StateOption<State> {
  /** Called with the state once the action has started, and after each change. */
  onStateChange?: ((state: State) => void) | undefined
}

export interface ActionHandle<Options> {
  update: (options: Options) => void
  destroy: () => void
}

/** Runs a store for as long as an action lasts, or until its element's outro starts. */
export function bindAction<Options extends object, State>(
  create: (options: Options) => Store<Options, State>,
  options: Options & StateOption<State>,
  node: Element | undefined,
): ActionHandle<Options & StateOption<State>> {
  const scope = findScope()
  const store = create(withScope(options, scope))
  const update = () => store.update(withScope(options, scope))
  const report = (state: State) => untrack(() => options.onStateChange?.(state))

  // Svelte tracks what `update` reads, but not what the action reads as it starts. Until the first
  // update, this sees `$state` that is changed in place, such as an array in a schema.
  const stopTracking = track(update)

  const unsubscribe = store.subscribe(report)
  let { stop } = store
  if (canMakeEffect()) stop = runUntilOutro(store, node)
  else store.start()
  if (store.getSnapshot() === store.getServerSnapshot()) report(store.getSnapshot())

  return {
    update(next) {
      options = next
      stopTracking()
      update()
    },
    destroy() {
      stopTracking()
      stop()
      unsubscribe()
    },
  }
}
