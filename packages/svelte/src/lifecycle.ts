import { holdAnswers, type CreateStore, type Lifecycle, type Scope } from '@webmcp/core/common'
import { getContext, onMount, untrack } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { toStore } from 'svelte/store'
import { canMakeEffect, effect, onEffectEnd } from './effects.js'
import { placed } from './options.js'
import { runUntilOutro } from './outros.js'

export const SCOPE = /* @__PURE__ */ Symbol()

/** The nearest `<WebMCPScope>`'s scope. Outside a component there is no context to ask. */
export function readContext(): { scope?: Scope | undefined; isInComponent: boolean } {
  try {
    return { scope: getContext(SCOPE), isInComponent: true }
  } catch {
    return { isInComponent: false }
  }
}

/** A plain value would be read once, and never follow the page. */
export function requireGetter(given: unknown): void {
  if (typeof given !== 'function') {
    throw new TypeError('Pass the options of a tool in a function: () => options.')
  }
}

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect lasts, if any. Returns it with the function that ends it for good.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (options: Options) => Made,
  read: () => Options,
): [store: Made, end: () => void] {
  requireGetter(read)
  const { scope, isInComponent } = readContext()
  let store!: Made
  let isEnded = false
  let cleanUp: (() => void) | undefined

  /** Its first run is inside an effect too, since `$effect.pending()` throws anywhere else. */
  function sync() {
    if (isEnded) return
    const options = placed(read(), scope)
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
  } else if (!isInComponent) {
    effect(sync)
    untrack(store.start)
    onEffectEnd(end)
  } else {
    effect(sync)
    const release = holdAnswers('a Svelte component that has not mounted')
    onEffectEnd(release)
    onMount(() => {
      if (!isEnded) cleanUp = runUntilOutro(store)
      release()
      return end
    })
  }
  return [store, end]
}

/** Svelte follows only what is read, and a stand-in reads no schema. So the real store gets an update. */
export function updatingOnLoad<Options, Made extends Lifecycle<Options>>(
  create: CreateStore<Options, undefined, Made>,
) {
  return (options: Options): Made => {
    const loads = new SvelteSet()
    const store = create(options, undefined, () => loads.add(true))
    function update(next: Options) {
      loads.has(true)
      store.update(next)
    }
    return { ...store, update }
  }
}
