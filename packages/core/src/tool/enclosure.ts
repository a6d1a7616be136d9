// What a tool needs to know of scopes. The rest is in ./scope.ts, for the apps that use them.
import type { MiddlewareList } from '../call/types.js'
import { isEnabled } from './lifetime.js'
import type { Lifecycle } from './types.js'

export interface ScopeOptions {
  /**
   * The tools inside are offered only while this is true.
   * @default true
   */
  enabled?: boolean | undefined
  /** While this is the newest enabled modal scope, only the tools inside it are offered. */
  modal?: boolean | undefined
  /** Runs for each tool inside, after that of the scopes around this one. */
  middleware?: MiddlewareList | undefined
  /** The scope around this one. */
  scope?: Scope | undefined
}

export interface Scope extends Lifecycle<ScopeOptions> {
  /** For the SDK's own use. */
  readonly enclosure: Enclosure
}

/** Each answer covers the scopes around this one too. */
export interface Enclosure {
  isEnabled(): boolean
  middleware(): MiddlewareList
  /** This is `other`, or lies inside it. */
  isWithin(other: Enclosure): boolean
  /** Calls `member` when `isEnabled` may have changed. Returns the function that stops. */
  join(member: () => void): () => void
}

type Enclosed = Pick<ScopeOptions, 'enabled' | 'scope'>

/** The enabled modal scopes, oldest first. */
export const modals: Enclosure[] = []

/** Its own option and every scope around it allow it. */
export function isEnabledInScope(options: Enclosed): boolean {
  return isEnabled(options) && (options.scope?.enclosure.isEnabled() ?? true)
}

export function isBehindModal({ scope }: Enclosed): boolean {
  const modal = modals.at(-1)
  return !!modal && !scope?.enclosure.isWithin(modal)
}

/** Returns the function that moves `member` into a scope, or out of all. */
export function membership(member: () => void): (scope: Scope | undefined) => void {
  let joined: Scope | undefined
  let leave: (() => void) | undefined
  return (scope) => {
    if (scope === joined) return
    joined = scope
    leave?.()
    leave = scope?.enclosure.join(member)
  }
}
