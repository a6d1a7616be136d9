import type { Commit, Store } from '@webmcp/core'
import { useEffect, useLayoutEffect, useState } from 'react'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500
const ONCE: [] = []

/** Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server. */
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect

type Create<Options, State, Made> = (
  options: Options,
  commit: Commit,
) => Made & Store<Options, State>

/** What a render uses. Each request for a render brings a new one. */
interface Binding<Options, View> {
  read(): View
  commit(options: Options): void
  mount(): () => void
}

function bind<Options, State extends object, Made, Extra extends object>(
  create: Create<Options, State, Made>,
  options: Options,
  extend: (store: Made) => Extra,
  render: (binding: Binding<Options, State & Extra>) => void,
): Binding<Options, State & Extra> {
  /** The state that the component has read, as last rendered. Other changes cause no render. */
  const seen: Partial<State> = {}
  let view: (State & Extra) | undefined
  let isMounted = false
  let onCommit: (() => void) | undefined
  let committed: Promise<void> | undefined

  // A state update of our own commits no earlier than the updates that the call made.
  const store = create(options, () => {
    if (!isMounted) return
    render((newest = { ...newest }))
    return (committed ??= new Promise((resolve) => {
      const timer = setTimeout(
        (onCommit = () => {
          clearTimeout(timer)
          onCommit = committed = undefined
          resolve()
        }),
        COMMIT_TIMEOUT_MS,
      )
    }))
  })
  const { getSnapshot, update } = store
  const extra = extend(store)

  store.subscribe((state) => {
    view = undefined
    for (const key in seen) {
      if (seen[key] !== state[key]) {
        seen[key] = state[key]
        render((newest = { ...newest }))
      }
    }
  })

  function track(target: State & Extra, property: PropertyKey) {
    const state = getSnapshot()
    const key = property as keyof State
    return Object.hasOwn(state, key) ? (seen[key] = state[key]) : target[key]
  }

  let newest: Binding<Options, State & Extra> = {
    read: () => (view ??= new Proxy({ ...getSnapshot(), ...extra }, { get: track })),
    commit(next) {
      update(next)
      if (this === newest) onCommit?.()
    },
    mount() {
      isMounted = true
      store.start()
      return () => {
        isMounted = false
        store.stop()
        onCommit?.()
      }
    },
  }
  return newest
}

/**
 * Ties a store to the component's commits: a render that React discards never reaches it. Returns
 * the state, and what `extend` makes of the store.
 */
export function useStore<Options, State extends object, Made, Extra extends object>(
  create: Create<Options, State, Made>,
  options: Options,
  extend: (store: Made) => Extra,
): State & Extra {
  const [binding, render] = useState((): Binding<Options, State & Extra> =>
    // oxlint-disable-next-line react/immutability -- `bind` only keeps the function for later.
    bind(create, options, extend, (next) => render(next)),
  )
  useCommit(() => binding.commit(options))
  useCommit(binding.mount, ONCE)
  return binding.read()
}
