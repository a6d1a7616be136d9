import type { Commit, Follow, Store } from '@webmcp/core'
import { bindAction, type ActionHandle, type StateOption } from './action-binding.js'
import { withSettling } from './settling.js'

export type { ActionHandle, StateOption }

/** Runs the store of a tool or a form as an action, whose calls wait for Svelte. */
export function runAction<Options extends object, State>(
  create: (options: Options, commit: Commit, follow: Follow) => Store<Options, State>,
  options: Options & StateOption<State>,
  node?: Element,
): ActionHandle<Options & StateOption<State>> {
  return bindAction(withSettling(create), options, node)
}
