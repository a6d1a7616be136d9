import type { Commit, Store, ToolState } from '@webmcp/core'
import {
  computed,
  getCurrentInstance,
  getCurrentScope,
  nextTick,
  onActivated,
  onDeactivated,
  onMounted,
  onScopeDispose,
  shallowRef,
  toRaw,
  toValue,
  unref,
  watchEffect,
  type ComponentInternalInstance,
  type ShallowRef,
} from 'vue'
import type { Controls } from './types.js'

/** ArkType's schemas are functions but no getters, and Zod's break behind a reactive proxy. */
function asStandardSchema(value: unknown): unknown {
  const raw = toRaw(value) as { '~standard'?: unknown } | undefined
  return raw?.['~standard'] && raw
}

function unwrap<Options>(source: object): Options {
  const options: Record<string, unknown> = { ...source }
  for (const key in options) {
    if (key === 'execute' || key === 'formatOutput' || key === 'onError') {
      options[key] = unref(options[key])
    } else {
      const value = asStandardSchema(options[key]) ?? toValue(options[key])
      options[key] = asStandardSchema(value) ?? value
    }
  }
  return options as Options
}

/** Vue mounts a child of a page that `<KeepAlive>` has hidden as if it were on screen. */
function isHidden(instance: ComponentInternalInstance | null): boolean {
  return !!instance && (instance.isDeactivated || isHidden(instance.parent))
}

/** Ties a store to the current component, or else to the current scope. */
export function useStore<Options, State extends ToolState, Made extends Store<Options, State>>(
  create: (options: Options, commit: Commit) => Made & Store<Options, State>,
  source: object,
): [Made, Controls<State>] {
  const store = create(unwrap(source), () => nextTick())
  const unwatch = watchEffect(() => store.update(unwrap(source)))
  const instance = getCurrentInstance()
  let isEnded = false

  const refs = {} as { [Key in keyof State]: ShallowRef<State[Key]> }
  const initial = store.getSnapshot()
  for (const key in initial) refs[key] = shallowRef(initial[key])
  const mirror = () => {
    const state = store.getSnapshot()
    for (const key in state) refs[key].value = state[key]
  }

  const start = () => isEnded || isHidden(instance) || store.start()
  const stop = () => {
    isEnded = true
    unwatch()
    store.stop()
  }

  // A Pinia store has a scope of its own, even when a component's setup is the first to use it.
  if (instance && getCurrentScope() === (instance as { scope?: unknown }).scope) {
    onMounted(start)
    onActivated(start)
    onDeactivated(store.stop)
    if (instance.isMounted) start()
  } else {
    store.start()
  }

  const follow = () => {
    store.subscribe(mirror)
    mirror()
  }
  // A component that is hydrating has its element already, and must render what the server did.
  if (instance?.vnode.el && !instance.isMounted) onMounted(follow)
  else follow()

  onScopeDispose(stop, true)
  const { isSupported } = refs
  return [
    store,
    { ...refs, isSupported: computed(() => isSupported.value), stop } as Controls<State>,
  ]
}
