import { useEffect, useLayoutEffect, useState } from 'react'
import type { RenderCounts, SetCounts } from './renders.js'

/** Layout effects end when Suspense or Activity hides a component. React 18 warns of them on a server. */
const useCommit = typeof document === 'undefined' ? useEffect : useLayoutEffect

const ONCE: [] = []
const NO_RENDERS: RenderCounts = { urgent: 0, transition: 0 }

/** What follows a component's commits. A render that React discards never reaches it. */
export interface Binding<Options> {
  commit(options: Options, counts: RenderCounts): void
  /** Returns the function to call on unmount. */
  mount: () => () => void
}

/** Only the `bind` of the first render is called, with that render's options. */
export function useBinding<Options, Bound extends Binding<Options>>(
  bind: (options: Options, setCounts: SetCounts) => Bound,
  options: Options,
): Bound {
  const [counts, setCounts] = useState(NO_RENDERS)
  const [binding] = useState(() => bind(options, setCounts))
  useCommit(() => binding.commit(options, counts))
  useCommit(binding.mount, ONCE)
  return binding
}
