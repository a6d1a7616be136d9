import { holdAnswers, type Lifecycle, type Scope } from '@webmcp/core'
import { onActivated, onDeactivated, onMounted, onScopeDispose } from 'vue'
import { isHidden, type Instance } from './component.js'
import { findPlace, type Place } from './place.js'

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect scope lasts. Returns it with the function that ends it for good.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (options: Options, instance: Instance | undefined) => Made,
  read: (scope: Scope | undefined) => Options,
  { effectScope, instance, owner, scope, isOnServer, watch }: Place = findPlace(),
  withdraw = (store: Made) => store.stop(),
): [store: Made, end: () => void] {
  const store = create(read(scope), instance)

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

  const unwatch = watch(() => {
    try {
      store.update(read(scope))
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
  else if (!isOnServer) release = holdAnswers('a Vue component that has not mounted')

  return [store, end]
}
