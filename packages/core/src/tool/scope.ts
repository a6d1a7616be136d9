import { setModal, topModal } from '../page/modals.js'
import { followedScreen, setModalScope } from '../page/screen.js'
import { startedTools } from '../page/tools.js'
import type { ClosableDialog, Scope, ScopeOptions, ScopeRules } from '../types/scope.js'
import type { Lifecycle } from '../types/store.js'
import { isEnabledInScope } from './enabled.js'
import { pinnedBy } from './subject.js'

/**
 * A scope for adapters. Its tools may start before it does, but it is modal only once started.
 * `createCloseTool` makes the inert store of `close_dialog`.
 */
export function createScopeStore(
  options: ScopeOptions = {},
  createCloseTool?: (dialog: ClosableDialog) => Lifecycle<ClosableDialog>,
): Scope {
  const listeners = new Set<() => void>()
  let isStarted = false
  let isStopped = false

  const rules: ScopeRules = {
    isEnabled: () => !isStopped && isEnabledInScope(options),
    middleware: () => [...(options.scope?.rules.middleware() ?? []), options.middleware],
    actsOn: () => (options.actsOn === undefined ? options.scope?.rules.actsOn() : options.actsOn),
    pinned: () => pinnedBy(options),
    placement: () => options,
    // By a function, whose identity a reactive proxy around the scope leaves alone.
    isWithin: (other) =>
      other.subscribe === rules.subscribe || !!options.scope?.rules.isWithin(other),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
  let lastActsOn = rules.actsOn()
  let lastPinned = rules.pinned()
  let wasEnabled = rules.isEnabled()
  let lastParent = options.scope
  let lastElement = options.element
  let unsubscribe: (() => void) | undefined
  let closeTool: Lifecycle<ClosableDialog> | undefined
  const placed = { options, sync }

  /** A dialog that stays mounted while it is closed must hold nothing back. */
  function isOffScreen() {
    const reason = followedScreen()?.judge(options)
    // Not `aria-hidden`, which kits also put on a dialog that lies under a popover.
    return reason === 'missing' || reason === 'hidden' || reason === 'inert'
  }

  function syncCloseTool() {
    if (!options.onClose && !closeTool) return
    const isClosed = () => !rules.isEnabled() || options.modal === false || isOffScreen()
    const next = { scope, onClose: options.modal === false ? undefined : options.onClose, isClosed }
    closeTool ??= createCloseTool?.(next)
    closeTool?.update(next)
    closeTool?.[isStarted ? 'start' : 'stop']()
  }

  function sync() {
    // A server may never stop its scopes, so nothing there may hold on to them.
    const isOnPage = isStarted && !!globalThis.document
    const isEnabled = rules.isEnabled()
    const isOnOtherRecord = !Object.is(rules.actsOn(), lastActsOn) || rules.pinned() !== lastPinned
    const hasChanged = isEnabled !== wasEnabled || isOnOtherRecord
    const isModal = isOnPage && isEnabled && !!options.modal
    const hasMoved = options.scope !== lastParent || options.element !== lastElement
    const top = topModal()
    lastActsOn = rules.actsOn()
    lastPinned = rules.pinned()
    wasEnabled = isEnabled
    lastParent = options.scope
    lastElement = options.element
    placed.options = options

    unsubscribe?.()
    unsubscribe = isOnPage ? options.scope?.rules.subscribe(sync) : undefined
    setModalScope(placed, isModal)
    setModal(rules, isModal && !isOffScreen())
    // A copy, since each listener subscribes afresh.
    if (hasChanged) for (const listener of [...listeners]) listener()
    if (hasMoved || topModal() !== top) startedTools().forEach((tool) => tool.sync())
    syncCloseTool()
  }

  function stop() {
    isStarted = false
    isStopped = true
    sync()
  }

  const scope: Scope = {
    rules,
    update(next) {
      if (next.scope?.rules.isWithin(rules)) {
        throw new TypeError('A scope cannot be put inside itself.')
      }
      options = next
      sync()
    },
    start() {
      isStarted = true
      isStopped = false
      sync()
    },
    stop,
    [Symbol.dispose]: stop,
  }
  return scope
}
