// Vue has no public way to ask these questions. test/private-fields.test.js pins each field.
import {
  getCurrentInstance,
  getCurrentWatcher,
  watchEffect,
  type ComponentInternalInstance,
  type EffectScope,
} from 'vue'

/** A Vapor component has no `vnode`. */
export type Instance = ComponentInternalInstance & { scope?: unknown }

/** A scope's parent is `parent` in Vue 3.5, and `subs.sub` in 3.6. */
interface LinkedScope {
  parent?: LinkedScope
  /** Before Vue 3.5.34, a detached scope has a `parent` too. */
  detached?: boolean
  subs?: { sub: LinkedScope }
}

/** The component that is being set up. A Vapor component shows itself only to its watchers. */
export function currentComponent(): Instance | undefined {
  let instance = getCurrentInstance() ?? undefined
  if (!instance) {
    const stop = watchEffect(() => {
      instance = (getCurrentWatcher() as { job?: { i?: Instance } }).job?.i
    })
    stop()
  }
  return instance
}

/** False in a Pinia store, whose scope is its own even when a component is the first to use it. */
export function ownsScope(instance: Instance, effectScope: EffectScope | undefined): boolean {
  let scope = effectScope as LinkedScope | undefined
  while (scope && scope !== instance.scope) {
    scope = scope.detached ? undefined : (scope.parent ?? scope.subs?.sub)
  }
  return !!scope
}

/** Vue mounts a child of a page that `<KeepAlive>` has hidden as if it were on screen. */
export function isHidden(instance: Instance | null): boolean {
  return !!instance && (instance.isDeactivated || isHidden(instance.parent))
}
