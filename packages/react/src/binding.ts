import type { Lifecycle, Store } from '@webmcp/core'
import { createRenders, type Renders, type SetCounts } from './renders.js'
import { subscribeToReads } from './subscription.js'
import type { Binding } from './use-binding.js'

/** Runs what `create` makes while the component is on screen. */
export function bindLifecycle<Options, Made>(
  create: (renders: Renders) => Made & Lifecycle<Options>,
  setCounts: SetCounts,
): Binding<Options> & { made: Made } {
  const renders = createRenders(setCounts)
  const made = create(renders)
  return {
    made,
    commit(options, counts) {
      made.update(options)
      renders.onCommit(counts)
    },
    mount() {
      renders.onMount()
      made.start()
      return () => {
        made.stop()
        renders.onUnmount()
      }
    },
  }
}

/** The same for a store. `read` gives its state, and what `extend` makes of it. */
export function bindStore<Options, State extends object, Made, Extra extends object>(
  create: (renders: Renders) => Made & Store<Options, State>,
  extend: (store: Made) => Extra,
  setCounts: SetCounts,
): Binding<Options> & { made: Made; read(): State & Extra } {
  const { made, commit, mount } = bindLifecycle<Options, Made & Store<Options, State>>(
    create,
    setCounts,
  )
  const render = () => setCounts((counts) => ({ ...counts }))
  return { made, commit, mount, read: subscribeToReads(made, extend(made), render) }
}
