import type { Lifecycle, Store } from '@webmcp/core'
import { useEffect, useLayoutEffect, useState } from 'react'
import { createRenders, NO_RENDERS, type Renders } from './renders.js'
import { subscribeToReads } from './subscription.js'

/** Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server. */
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect

/**
 * Ties what `create` makes to the component's commits: a render that React discards never reaches
 * it. Only the `create` of the first render is called.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (renders: Renders) => Made,
  options: Options,
): Made {
  const [counts, setCounts] = useState(NO_RENDERS)
  const [{ renders, made }] = useState(() => {
    const renders = createRenders(setCounts)
    return { renders, made: create(renders) }
  })

  useCommit(() => {
    made.update(options)
    renders.onCommit(counts)
  })
  useCommit(() => {
    renders.onMount()
    made.start()
    return () => {
      made.stop()
      renders.onUnmount()
    }
  }, [renders, made])
  return made
}

/** The same for a store. Returns its state, and what `extend` makes of it. */
export function useStore<Options, State extends object, Made, Extra extends object>(
  create: (options: Options, renders: Renders) => Made & Store<Options, State>,
  options: Options,
  extend: (store: Made) => Extra,
): State & Extra {
  return useLifecycle((renders) => {
    const store = create(options, renders)
    return { ...store, read: subscribeToReads(store, extend(store), renders.render) }
  }, options).read()
}
