import { inScope, type Lifecycle, type Scope } from '@webmcp/core/common'
import { createContext, useContext, useEffect, useLayoutEffect, useState } from 'react'
import { Renders, type RenderCounts } from './settling.js'

export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined)

/** Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server. */
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect

const ONCE: [] = []
const NO_RENDERS: RenderCounts = { urgent: 0, transition: 0 }

/**
 * Makes a store in the first render, and runs it while the component is on screen. It gets the
 * options of each commit, so a render that React discards never reaches an agent.
 */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (options: Options, renders: Renders) => Made,
  given: Options,
): Made {
  const options = inScope(given, useContext(ScopeContext))
  const [counts, setCounts] = useState(NO_RENDERS)
  const [{ store, renders }] = useState(() => {
    const made = new Renders(setCounts)
    return { store: create(options, made), renders: made }
  })

  useCommit(() => {
    store.update(options)
    renders.onCommit(counts)
  })
  useCommit(() => {
    renders.onMount()
    store.start()
    return () => {
      store.stop()
      renders.onUnmount()
    }
  }, ONCE)
  return store
}
