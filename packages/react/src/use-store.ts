import type { Commit, Store } from '@webmcp/core'
import { useEffect, useLayoutEffect, useState } from 'react'

/** React may never commit, as inside a test's `act`. The answer then goes out regardless. */
const COMMIT_TIMEOUT_MS = 500

type Create<Options, State, Made> = (
  options: Options,
  commit: Commit,
) => Made & Store<Options, State>

function bind<Options, State extends object, Made, Extra extends object>(
  create: Create<Options, State, Made>,
  options: Options,
  extend: (store: Made) => Extra,
  render: (request: number) => void,
) {
  /** The state that the component has read, as last rendered. Other changes cause no render. */
  const seen: Partial<State> = {}
  let requests = 0
  let isMounted = false
  let onCommit: (() => void) | undefined
  let committed: Promise<void> | undefined

  // A state update of our own commits no earlier than the updates that the call made.
  const store = create(options, () => {
    if (!isMounted) return
    render(++requests)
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

  const extra = extend(store)

  store.subscribe((state) => {
    for (const key in seen) {
      if (seen[key] !== state[key]) {
        seen[key] = state[key]
        render(++requests)
      }
    }
  })

  const tracker: ProxyHandler<State & Extra> = {
    get(target, property) {
      const state = store.getSnapshot()
      const key = property as keyof State
      return Object.hasOwn(state, key) ? (seen[key] = state[key]) : target[key]
    },
  }

  return {
    read: () => new Proxy({ ...store.getSnapshot(), ...extra }, tracker),
    commit(next: Options, request: number) {
      store.update(next)
      if (request === requests) onCommit?.()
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
  const [request, render] = useState(0)
  const [binding] = useState(() => bind(create, options, extend, render))

  // Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server.
  const useCommit = globalThis.document ? useLayoutEffect : useEffect
  useCommit(() => binding.commit(options, request))
  useCommit(binding.mount, [binding])

  return binding.read()
}
