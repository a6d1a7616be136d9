import type { Scope, ScopeOptions } from '../types/scope.js'
import type { StopOption } from '../types/store.js'
import { createCloseToolStore } from './close-dialog.js'
import { createScopeStore } from './scope.js'
import { startUntil } from './signal.js'

/**
 * Governs the tools that are given it as their `scope`. `stop()` or `signal` withdraws them.
 * @example createScope({ modal: true, element: dialog, onClose: () => dialog.close() })
 */
export function createScope(options: ScopeOptions & StopOption = {}): Scope {
  return startUntil(options.signal, createScopeStore(options, createCloseToolStore))
}
