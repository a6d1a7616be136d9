import type { Scope, ScopeRules } from '../types/scope.js'

/** The enabled modal scopes, oldest first. */
const modals: ScopeRules[] = []

/** The modal scope that is in front of all else, if there is one. */
export function topModal(): ScopeRules | undefined {
  return modals.at(-1)
}

export function setModal(scope: ScopeRules, isModal: boolean): void {
  const index = modals.indexOf(scope)
  if (!isModal && index >= 0) modals.splice(index, 1)
  if (!isModal || index >= 0) return
  // Frameworks start a child before its parent, but of two nested dialogs the inner is on top.
  const inner = modals.findIndex((modal) => modal.isWithin(scope))
  modals.splice(inner < 0 ? modals.length : inner, 0, scope)
}

export function isBehindModal(scope: Scope | undefined): boolean {
  const modal = topModal()
  return !!modal && !scope?.rules.isWithin(modal)
}

/** It lies inside any of the enabled modal scopes. */
export function isInModal(scope: Scope | undefined): boolean {
  return modals.some((modal) => scope?.rules.isWithin(modal))
}
