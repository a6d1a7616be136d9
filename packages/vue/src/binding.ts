// oxlint-disable react/immutability -- A composable runs once, and is no React hook.
import type { Store, ToolState } from '@webmcp/core'
import { computed, onMounted, shallowRef, type ShallowRef } from 'vue'
import type { Instance } from './component.js'
import { useLifecycle } from './lifecycle.js'
import { unwrap, type PlainOptions } from './options.js'
import { findPlace, type Place } from './place.js'
import type { Controls } from './types.js'

/** Runs the store of a tool or a form, and gives its state as refs. */
export function useBinding<Options, State extends ToolState, Made extends Store<Options, State>>(
  create: (options: Options, instance: Instance | undefined) => Made & Store<Options, State>,
  source: object,
  place: Place = findPlace(),
): [Made, Controls<State>] {
  let options: PlainOptions | undefined
  let isHydrating
  const [store, stop] = useLifecycle(
    (initial: Options, instance) => {
      // One that hydrates has its element already. A Vapor component gives no such sign.
      isHydrating = instance && !instance.isMounted && (!instance.vnode || instance.vnode.el)
      return create(initial, instance)
    },
    (scope) => {
      options = unwrap(source as PlainOptions, options)
      return { ...options, scope: options.scope ?? scope } as Options
    },
    place,
    // A stopped form would leave a person's submit to the browser, which loads another page.
    (made) => made.update({ ...options, enabled: false } as Options),
  )

  const refs = {} as { [Key in keyof State]: ShallowRef<State[Key]> }
  const initial = store.getServerSnapshot()
  for (const key in initial) refs[key] = shallowRef(initial[key])

  function mirror() {
    const state = store.getSnapshot()
    for (const key in state) refs[key].value = state[key]
  }
  function subscribe() {
    store.subscribe(mirror)
    mirror()
  }
  // Until then the component must render what the server did.
  if (isHydrating) onMounted(subscribe, place.instance)
  else subscribe()

  const { isSupported } = refs
  return [
    store,
    { ...refs, isSupported: computed(() => isSupported.value), stop } as Controls<State>,
  ]
}
