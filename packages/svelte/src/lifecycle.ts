import { holdAnswers, type Lifecycle, type Scope } from '@webmcp/core'
import { onMount, untrack } from 'svelte'
import { toStore } from 'svelte/store'
import { canMakeEffect, effect, onEffectEnd } from './effects.js'
import { runUntilOutro } from './outros.js'
import { findScope } from './scope.js'

/** As `onMount`, which a legacy component ignores by the time that the lazy entry has loaded. */
export type WhenMounted = (start: () => () => void) => void

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect lasts, if any. Returns it with the function that ends it for good.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (options: Options) => Made,
  read: (scope: Scope | undefined | null) => Options,
  whenMounted: WhenMounted = onMount,
): [store: Made, end: () => void] {
  const scope = findScope()
  let store!: Made
  let isEnded = false
  let cleanUp: (() => void) | undefined

  /** Its first run is inside an effect too, since `$effect.pending()` throws anywhere else. */
  function sync() {
    if (isEnded) return
    const options = read(scope)
    store ??= create(options)
    store.update(options)
  }
  function end() {
    isEnded = true
    cleanUp?.()
    store.stop()
  }

  if (!canMakeEffect()) {
    cleanUp = toStore(sync).subscribe(() => {})
    untrack(store.start)
  } else if (scope === null) {
    effect(sync)
    untrack(store.start)
    onEffectEnd(end)
  } else {
    effect(sync)
    const release = holdAnswers('a Svelte component that has not mounted')
    onEffectEnd(release)
    whenMounted(() => {
      if (!isEnded) cleanUp = runUntilOutro(store)
      release()
      return end
    })
  }
  return [store, end]
}
