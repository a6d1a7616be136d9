import type { MiddlewareList } from './call.js'
import type { Lifecycle } from './store.js'

export interface ScopeOptions {
  /**
   * The tools inside are offered only while this is true.
   * @default true
   */
  enabled?: boolean | undefined
  /** While this is the newest enabled modal scope, only the tools inside it are offered. */
  modal?: boolean | undefined
  /** What the tools inside act on, unless they say so themselves. See `pinned`. */
  actsOn?: unknown
  /** Runs for each tool inside, after that of the scopes around this one. */
  middleware?: MiddlewareList | undefined
  /** The scope around this one. */
  scope?: Scope | undefined
}

export interface Scope extends Lifecycle<ScopeOptions> {
  /** For the SDK's own use. */
  readonly rules: ScopeRules
}

/** What a scope decides for the tools inside it. Each answer covers the scopes around it too. */
export interface ScopeRules {
  isEnabled(): boolean
  actsOn(): unknown
  middleware(): MiddlewareList
  /** This scope is `other`, or lies inside it. */
  isWithin(other: ScopeRules): boolean
  /** Calls `listener` when `isEnabled` or `actsOn` may have changed. Returns the function that stops. */
  subscribe(listener: () => void): () => void
}
