import { setModal, topModal } from '../page/modals.js'
import { startedTools } from '../page/tools.js'
import type { Scope, ScopeOptions, ScopeRules } from '../types/scope.js'
import { isEnabledInScope } from './enabled.js'
import { startUntil } from './signal.js'

/** A scope for adapters. Its tools may start before it does, but it is modal only once started. */
export function createScopeStore(options: ScopeOptions = {}): Scope {
  const listeners = new Set<() => void>()
  let isStarted = false
  let isStopped = false

  const rules: ScopeRules = {
    isEnabled: () => !isStopped && isEnabledInScope(options),
    middleware: () => [options.scope?.rules.middleware(), options.middleware].flat(),
    actsOn: () => (options.actsOn === undefined ? options.scope?.rules.actsOn() : options.actsOn),
    // By a function, whose identity a reactive proxy around the scope leaves alone.
    isWithin: (other) =>
      other.subscribe === rules.subscribe || !!options.scope?.rules.isWithin(other),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
  let lastActsOn = rules.actsOn()
  let wasEnabled = rules.isEnabled()
  let lastParent = options.scope
  let unsubscribe: (() => void) | undefined

  function sync() {
    // A server may never stop its scopes, so nothing there may hold on to them.
    const isOnPage = isStarted && !!globalThis.document
    const isEnabled = rules.isEnabled()
    const hasChanged = isEnabled !== wasEnabled || !Object.is(rules.actsOn(), lastActsOn)
    const hasMoved = options.scope !== lastParent
    const top = topModal()
    lastActsOn = rules.actsOn()
    wasEnabled = isEnabled
    lastParent = options.scope

    unsubscribe?.()
    unsubscribe = isOnPage ? options.scope?.rules.subscribe(sync) : undefined
    setModal(rules, isOnPage && isEnabled && !!options.modal)
    // A copy, since each listener subscribes afresh.
    if (hasChanged) for (const listener of [...listeners]) listener()
    if (hasMoved || topModal() !== top) startedTools().forEach((tool) => tool.sync())
  }

  function stop() {
    isStarted = false
    isStopped = true
    sync()
  }

  return {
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
}

/** Governs the tools that are given it as their `scope`. `stop()` or `signal` withdraws them. */
export function createScope(
  options: ScopeOptions & { signal?: AbortSignal | undefined } = {},
): Scope {
  return startUntil(options.signal, createScopeStore(options))
}
