import { isBehindModal } from '../page/modals.js'
import { followedScreen } from '../page/screen.js'
import type { HeldBack, Placement, ScopeOptions } from '../types/scope.js'
import { isEnabled, isEnabledInScope } from './enabled.js'

/** What now keeps something that is enabled itself from agents. */
export function heldBackBy(
  options: Placement & Pick<ScopeOptions, 'enabled'>,
  ownElement?: Element,
): HeldBack | undefined {
  if (!isEnabled(options)) return
  if (!isEnabledInScope(options)) return 'scope'
  const modal = isBehindModal(options.scope) ? 'modal' : undefined
  const screen = followedScreen()
  return screen ? screen.judge(options, ownElement, modal) : modal
}
