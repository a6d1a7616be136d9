import type { Commit, Follow, Store, ToolState } from '@webmcp/core'
import { useBinding } from './binding.js'
import { withSettling } from './settling.js'
import type { Controls } from './types.js'

/** Runs the store of a tool or a form, whose calls wait for Vue. */
export function useStore<Options, State extends ToolState, Made extends Store<Options, State>>(
  create: (options: Options, commit: Commit, follow: Follow) => Made & Store<Options, State>,
  source: object,
): [Made, Controls<State>] {
  return useBinding<Options, State, Made>(withSettling(create), source)
}
