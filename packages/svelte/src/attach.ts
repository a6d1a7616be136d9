import { untrack } from 'svelte'
import type { ActionHandle } from './action.js'
import { effect } from './effects.js'
import { requireGetter } from './getter.js'

/** As Svelte's `fromAction`, whose module is missing before 5.29. */
export function attach<Target, Options>(
  action: (node: Target, options: Options) => ActionHandle<Options>,
  options: () => Options,
) {
  requireGetter(options)
  return (node: Target) => {
    const { update, destroy } = untrack(() => action(node, options()))
    effect(() => update(options()))
    return destroy
  }
}
