import {
  isEnabledInScope,
  membership,
  modals,
  type Enclosure,
  type Scope,
  type ScopeOptions,
} from './enclosure.js'
import { startUntil } from './lifetime.js'
import { startedTools } from './monitor.js'

function setModal(enclosure: Enclosure, isModal: boolean) {
  const place = modals.indexOf(enclosure)
  if (!isModal && place >= 0) modals.splice(place, 1)
  if (!isModal || place >= 0) return
  // Frameworks start a child before its parent, but of two nested dialogs the inner is on top.
  const inner = modals.findIndex((modal) => modal.isWithin(enclosure))
  modals.splice(inner < 0 ? modals.length : inner, 0, enclosure)
}

/** A scope for adapters. Its tools may start before it does, but it is modal only once started. */
export function createScopeStore(options: ScopeOptions = {}): Scope {
  const members = new Set<() => void>()
  const moveInto = membership(sync)
  let isStarted = false
  let isStopped = false

  const enclosure: Enclosure = {
    isEnabled: () => !isStopped && isEnabledInScope(options),
    middleware: () => [options.scope?.enclosure.middleware(), options.middleware].flat(),
    // By a function, whose identity a reactive proxy around the scope leaves alone.
    isWithin: (other) =>
      other.join === enclosure.join || !!options.scope?.enclosure.isWithin(other),
    join(member) {
      members.add(member)
      return () => members.delete(member)
    },
  }
  let wasEnabled = enclosure.isEnabled()
  let lastParent = options.scope

  function sync() {
    // A server may never stop its scopes, so nothing there may hold on to them.
    const isOnPage = isStarted && !!globalThis.document
    const isEnabled = enclosure.isEnabled()
    const hasChanged = isEnabled !== wasEnabled
    const hasMoved = options.scope !== lastParent
    const top = modals.at(-1)
    wasEnabled = isEnabled
    lastParent = options.scope

    moveInto(isOnPage ? options.scope : undefined)
    setModal(enclosure, isOnPage && isEnabled && !!options.modal)
    if (hasChanged) members.forEach((member) => member())
    if (hasMoved || modals.at(-1) !== top) startedTools.forEach((tool) => tool.sync())
  }

  function stop() {
    isStarted = false
    isStopped = true
    sync()
  }

  return {
    enclosure,
    update(next) {
      if (next.scope?.enclosure.isWithin(enclosure)) {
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
