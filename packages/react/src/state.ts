import type { Store } from '@webmcp/core'
import type { Renders } from './settling.js'

/**
 * Adds `read`, which gives a render the store's state together with `extra`. The component renders
 * again only for the fields that it has read.
 *
 * This does not use `useSyncExternalStore`. With it, an unchanged re-render of 1,000 components took
 * 1.4 times as long, in two runs of React 19.3 in Chromium 156, though none of them read any state.
 * To subscribe during a render leaks nothing here, since only this component holds the store.
 */
export function withState<Options, State extends object, Extra extends object>(
  store: Store<Options, State>,
  extra: Extra,
  renders: Renders,
): Store<Options, State> & { read(): State & Extra } {
  /** Each field that the component has read, with the value that it knows of. */
  const seen: Partial<State> = {}
  let view: (State & Extra) | undefined
  let viewed: State | undefined

  function renderIfRead(state: State) {
    for (const key in seen) {
      if (seen[key] === state[key]) continue
      seen[key] = state[key]
      renders.setCounts((counts) => ({ ...counts }))
    }
  }

  function get(target: State & Extra, property: PropertyKey) {
    const state = store.getSnapshot()
    const key = property as keyof State
    if (!Object.hasOwn(state, key)) return target[key]
    // Most components read nothing. To subscribe again changes nothing.
    store.subscribe(renderIfRead)
    seen[key] = state[key]
    return state[key]
  }

  function read() {
    if (viewed !== store.getSnapshot()) {
      viewed = store.getSnapshot()
      view = new Proxy({ ...viewed, ...extra }, { get })
    }
    return view!
  }

  return Object.assign(store, { read })
}
