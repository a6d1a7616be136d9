import type { Lifecycle, Store } from '@webmcp/core'
import { bindLifecycle, bindStore } from './binding.js'
import type { Renders } from './renders.js'
import { useBinding } from './use-binding.js'

/** Runs what `create` makes while the component is on screen, with the options of each commit. */
export function useLifecycle<Options, Made extends Lifecycle<Options>>(
  create: (renders: Renders) => Made,
  options: Options,
): Made {
  return useBinding((_, setCounts) => bindLifecycle<Options, Made>(create, setCounts), options).made
}

/** The same for a store. Returns its state, and what `extend` makes of it. */
export function useStore<Options, State extends object, Made, Extra extends object>(
  create: (options: Options, renders: Renders) => Made & Store<Options, State>,
  options: Options,
  extend: (store: Made) => Extra,
): State & Extra {
  return useBinding(
    (initial, setCounts) =>
      bindStore<Options, State, Made, Extra>(
        (renders) => create(initial, renders),
        extend,
        setCounts,
      ),
    options,
  ).read()
}
