import type { Commit, Store } from '@webmcp/core'
import { useEffect, useLayoutEffect, useState } from 'react'
import { awaitCommit } from './commit.js'
import { createRenders } from './renders.js'
import { subscribeToReads } from './subscription.js'

/** Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server. */
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect

/**
 * Ties a store to the component's commits: a render that React discards never reaches it. Returns
 * the state, and what `extend` makes of the store.
 */
export function useStore<Options, State extends object, Made, Extra extends object>(
  create: (options: Options, commit: Commit) => Made & Store<Options, State>,
  options: Options,
  extend: (store: Made) => Extra,
): State & Extra {
  const [count, setCount] = useState(0)
  const [{ renders, store, read }] = useState(() => {
    const renders = createRenders(setCount)
    const store = create(options, () => awaitCommit(renders))
    return { renders, store, read: subscribeToReads(store, extend(store), renders.request) }
  })

  useCommit(() => {
    store.update(options)
    renders.onCommit(count)
  })
  useCommit(() => {
    const unmount = renders.mount()
    store.start()
    return () => {
      store.stop()
      unmount()
    }
  }, [renders, store])
  return read()
}
