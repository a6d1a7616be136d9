import type { Store } from '@webmcp/core'
import { untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'

/** Adds each field of the store's state to `target`, as a reactive getter. */
export function withState<State extends object, Target extends object>(
  store: Store<never, State>,
  target: Target,
): Target & State {
  const fields = new SvelteMap(Object.entries(store.getSnapshot()))
  store.subscribe((state) => {
    untrack(() => Object.entries(state).forEach(([key, value]) => fields.set(key, value)))
  })
  for (const key in store.getSnapshot()) {
    Object.defineProperty(target, key, { enumerable: true, get: () => fields.get(key) })
  }
  return target as Target & State
}
