// oxlint-disable react/immutability -- A composable runs once, and is no React hook.
import type { Store, ToolState } from '@webmcp/core'
import { computed, onMounted, shallowRef, type ShallowRef } from 'vue'
import { useLifecycle, type Create } from './lifecycle.js'
import { unwrap, type PlainOptions } from './options.js'
import type { Controls } from './option-types.js'

/** Runs the store of a tool or a form, and gives its state as refs. */
export function useStore<Options, State extends ToolState, Made extends Store<Options, State>>(
  create: Create<Options, Made & Store<Options, State>>,
  source: object,
): [Made, Controls<State>] {
  let options: PlainOptions | undefined
  const [store, stop, instance] = useLifecycle(
    create,
    () => (options = unwrap(source as PlainOptions, options)) as Options,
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

  // A component that hydrates has its element already, and must render what the server did until
  // it has mounted. A Vapor component gives no such sign.
  const isHydrating = instance && !instance.isMounted && (!instance.vnode || instance.vnode.el)
  if (isHydrating) onMounted(subscribe, instance)
  else subscribe()

  const isSupported = computed(() => refs.isSupported.value)
  return [store, { ...refs, isSupported, stop } as Controls<State>]
}
