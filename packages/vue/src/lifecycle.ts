import { holdAnswers, type Lifecycle, type Scope } from '@webmcp/core'
import {
  getCurrentScope,
  inject,
  onActivated,
  onDeactivated,
  onMounted,
  onScopeDispose,
  ssrContextKey,
  watchEffect,
  type InjectionKey,
} from 'vue'
import { warnOfNoScope } from './advice.js'
import { currentComponent, isHidden, ownsCurrentScope, type Instance } from './component.js'

export const SCOPE: InjectionKey<Scope> = /* @__PURE__ */ Symbol()

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect scope lasts. Returns it with the function that ends it for good.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (options: Options, instance: Instance | undefined) => Made,
  read: (scope: Scope | undefined) => Options,
): [store: Made, end: () => void] {
  const effectScope = getCurrentScope()
  const instance = currentComponent()
  const isInComponent = instance && ownsCurrentScope(instance)
  const scope = isInComponent ? inject(SCOPE, undefined) : undefined
  const store = create(read(scope), instance)

  let isShown = false
  let hasThrown = false
  let isEnded = false
  let release: (() => void) | undefined

  function show() {
    isShown = !isEnded && !(isInComponent && isHidden(instance))
    if (isShown && !hasThrown) store.start()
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
    try {
      store.update(read(scope))
    } catch (error) {
      // The last options that could be read no longer describe the page.
      hasThrown = true
      store.stop()
      throw error
    }
    if (hasThrown && isShown) store.start()
    hasThrown = false
  })

  if (isInComponent) {
    onMounted(show)
    onActivated(show)
    onDeactivated(hide)
  }
  onScopeDispose(end, true)

  if (!effectScope) warnOfNoScope()
  // An async setup goes on after `<Suspense>` has discarded its component.
  if (effectScope && !effectScope.active) end()
  else if (!isInComponent || instance.isMounted) show()
  else if (!inject(ssrContextKey, null))
    release = holdAnswers('a Vue component that has not mounted')

  return [store, end]
}
