import {
  holdAnswers,
  inScope,
  type CreateStore,
  type Lifecycle,
  type Scope,
} from '@webmcp/core/common'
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
import { adviseOnScope } from './advice.js'
import { currentComponent, isHidden, ownsScope, type Instance } from './component.js'

export type Create<Options, Made> = CreateStore<Options, Instance | undefined, Made>

export const SCOPE: InjectionKey<Scope> = /* @__PURE__ */ Symbol()

/**
 * Makes a store, keeps its options fresh, and runs it while the current component is on screen, or
 * else while the current effect scope lasts. Returns it with the function that ends it for good.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: Create<Options, Made>,
  read: () => Options,
): [store: Made, end: () => void, instance: Instance | undefined] {
  const effectScope = getCurrentScope()
  const instance = currentComponent()
  // A Pinia store outlives the component that is the first to use it.
  const owner = instance && ownsScope(instance, effectScope) ? instance : undefined
  const scope = owner && inject(SCOPE, undefined)
  adviseOnScope(effectScope)

  const readOptions = () => inScope(read(), scope, owner ?? false)
  let options = readOptions()
  let watcher: ReactiveEffect | undefined
  const store = create(options, instance, () => watcher?.run())
  let isEnded = false
  let release: (() => void) | undefined

  function show() {
    if (!isEnded && !(owner && isHidden(owner))) store.start()
    release?.()
  }
  function end() {
    isEnded = true
    unwatch()
    store.stop()
    release?.()
  }

  const unwatch = watchEffect(() => {
    watcher = getCurrentWatcher()
    try {
      store.update((options = readOptions()))
    } catch (error) {
      // The last options that could be read no longer describe the page. A list or a wait is off
      // when false. The rest is disabled, since a stopped form would leave its submits to the browser.
      const hasEnabled = options instanceof Object && !Array.isArray(options)
      store.update((hasEnabled && { ...options, enabled: false }) as Options)
      throw error
    }
  })

  if (owner) {
    onMounted(show, owner)
    onActivated(show, owner)
    onDeactivated(store.stop, owner)
  }
  onScopeDispose(end, true)

  // An async setup goes on after `<Suspense>` has discarded its component.
  if (effectScope && !effectScope.active) end()
  else if (!owner || owner.isMounted) show()
  else if (!inject(ssrContextKey, null))
    release = holdAnswers('a Vue component that has not mounted')

  return [store, end, instance]
}
