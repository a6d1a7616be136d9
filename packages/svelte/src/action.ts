// Actions and attachments, which follow an element where ./lifecycle.ts follows a component.
import type { Store } from '@webmcp/core'
import { untrack } from 'svelte'
import { canMakeEffect, effect, track } from './effects.js'
import { readContext, requireGetter } from './lifecycle.js'
import { placed } from './options.js'
import { runUntilOutro } from './outros.js'

export interface StateOption<State> {
  /** Called with the state once the action has started, and after each change. */
  onStateChange?: ((state: State) => void) | undefined
}

export interface ActionHandle<Options> {
  update: (options: Options) => void
  destroy: () => void
}

/** Runs a store for as long as an action lasts, or until its element's outro starts. */
export function runAction<Options, State>(
  create: (options: Options) => Store<Options, State>,
  node: Element | undefined,
  options: Options & StateOption<State>,
): ActionHandle<Options & StateOption<State>> {
  const { scope } = readContext()
  const store = create(placed(options, scope, node))
  const update = () => store.update(placed(options, scope, node))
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

/** As Svelte's `fromAction`, whose module is missing before 5.29. */
export function toAttachment<Target, Options>(
  action: (node: Target, options: Options) => ActionHandle<Options>,
  options: () => Options,
): (node: Target) => () => void {
  requireGetter(options)
  return (node) => {
    const { update, destroy } = untrack(() => action(node, options()))
    effect(() => update(options()))
    return destroy
  }
}
