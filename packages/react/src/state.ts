import type { Store } from '@webmcp/core'
import type { Renders } from './settling.js'

/**
 * Adds `read`, which gives a render the store's state together with `extra`. The component renders
 * again only for the fields that it has read.
 */
export function withState<Options, State extends object, Extra extends object>(
  store: Store<Options, State>,
  extra: Extra,
  renders: Renders,
): Store<Options, State> & { read(): State & Extra } {
  /** Each field that the component has read, with the value that it knows of. */
  const seen: Partial<State> = {}
  let view: (State & Extra) | undefined

  store.subscribe((state) => {
    view = undefined
    for (const key in seen) {
      if (seen[key] === state[key]) continue
      seen[key] = state[key]
      renders.setCounts((counts) => ({ ...counts }))
    }
  })

  function get(target: State & Extra, property: PropertyKey) {
    const state = store.getSnapshot()
    const key = property as keyof State
    if (!Object.hasOwn(state, key)) return target[key]
    seen[key] = state[key]
    return state[key]
  }

  const read = () => (view ??= new Proxy({ ...store.getSnapshot(), ...extra }, { get }))
  return Object.assign(store, { read })
}
