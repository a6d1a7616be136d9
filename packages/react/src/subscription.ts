import type { Store } from '@webmcp/core'

/**
 * Returns the function that gives a render the store's state, together with `extra`. The component
 * renders again only for the fields that it has read.
 */
export function subscribeToReads<State extends object, Extra extends object>(
  { getSnapshot, subscribe }: Pick<Store<never, State>, 'getSnapshot' | 'subscribe'>,
  extra: Extra,
  render: () => void,
): () => State & Extra {
  /** Each field that the component has read, with the value that it knows of. */
  const seen: Partial<State> = {}
  let view: (State & Extra) | undefined

  subscribe((state) => {
    view = undefined
    for (const key in seen) {
      if (seen[key] === state[key]) continue
      seen[key] = state[key]
      render()
    }
  })

  function get(target: State & Extra, property: PropertyKey) {
    const state = getSnapshot()
    const key = property as keyof State
    if (!Object.hasOwn(state, key)) return target[key]
    seen[key] = state[key]
    return state[key]
  }

  return () => (view ??= new Proxy({ ...getSnapshot(), ...extra }, { get }))
}
