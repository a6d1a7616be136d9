import { holdAnswers, inScope, type CreateStore, type Lifecycle, type Scope } from '@webmcp/core'
import {
  getCurrentScope,
  getCurrentWatcher,
  inject,
  onActivated,
  onDeactivated,
  onMounted,
  onScopeDispose,
  ssrContextKey,
  watchEffect,
  type InjectionKey,
  type ReactiveEffect,
} from 'vue'
import { warnOfNoScope } from './advice.js'
import { currentComponent, isHidden, ownsCurrentScope, type Instance } from './component.js'

export type Create<Options, Made> = CreateStore<Options, Instance | undefined, Made>

export const SCOPE: InjectionKey<Scope> = /* @__PURE__ */ Symbol()

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect scope lasts. Returns it with the function that ends it for good.
 * `withdraw` takes it from agents while `read` throws.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: Create<Options, Made>,
  read: () => Options,
  withdraw = (store: Made) => store.stop(),
): [store: Made, end: () => void] {
  const effectScope = getCurrentScope()
  const instance = currentComponent()
  // A Pinia store outlives the component that is the first to use it.
  const owner = instance && ownsCurrentScope(instance) ? instance : undefined
  const scope = owner && inject(SCOPE, undefined)
  if (!effectScope) warnOfNoScope()

  const readOptions = () => inScope(read(), scope, owner ?? false)
  let watcher: ReactiveEffect | undefined
  const store = create(readOptions(), instance, () => watcher?.run())
  let isShown = false
  let hasThrown = false
  let isEnded = false
  let release: (() => void) | undefined

  function show() {
    isShown = !isEnded && !(owner && isHidden(owner))
    if (isShown) store.start()
    if (isShown && hasThrown) withdraw(store)
    release?.()
  }
  function hide() {
    isShown = false
    store.stop()
  }
  function end() {
    isEnded = true
    unwatch()
    hide()
    release?.()
  }

  const unwatch = watchEffect(() => {
    watcher = getCurrentWatcher()
    try {
      store.update(readOptions())
    } catch (error) {
      // The last options that could be read no longer describe the page.
      hasThrown = true
      withdraw(store)
      throw error
    }
    if (hasThrown && isShown) store.start()
    hasThrown = false
  })

  if (owner) {
    onMounted(show, owner)
    onActivated(show, owner)
    onDeactivated(hide, owner)
  }
  onScopeDispose(end, true)

  // An async setup goes on after `<Suspense>` has discarded its component.
  if (effectScope && !effectScope.active) end()
  else if (!owner || owner.isMounted) show()
  else if (!inject(ssrContextKey, null))
    release = holdAnswers('a Vue component that has not mounted')

  return [store, end]
}
