import type { MiddlewareList } from './call.js'
import type { Pinned } from './pin.js'
import type { Lifecycle } from './store.js'

/** An element, a ref to one, a Vue component, or a function that returns any of these. */
export type ElementSource = object | null | false | undefined

/** What says where on the page a tool, a form or a scope is. */
export interface Placement {
  element?: ElementSource
  /** What an adapter knows by itself, such as the component. `false` if it knows of nothing. */
  defaultElement?: ElementSource
  modal?: boolean | undefined
  scope?: Scope | undefined
}

/** Its element is not on the page, is not rendered, has one of these two marks, or is behind a dialog. */
export type OutOfReach = 'missing' | 'hidden' | 'inert' | 'aria-hidden' | 'covered'

/** A scope around it is disabled, a modal scope is in front of it, or it is out of reach. */
export type HeldBack = 'scope' | 'modal' | OutOfReach

export interface ScopeOptions {
  /**
   * The tools inside are offered only while this is true. If it is given but `undefined`, they are not.
   * @default true
   */
  enabled?: boolean | undefined
  /** While this is the newest enabled modal scope, only the tools inside it are offered. */
  modal?: boolean | undefined
  /** What the tools inside act on, unless they say so themselves. A `pinned` value binds them all. */
  actsOn?: unknown
  /** Runs for each tool inside, after that of the scopes around this one. */
  middleware?: MiddlewareList | undefined
  /** After `followScreen()`, the tools inside that have no element of their own follow this one. */
  element?: ElementSource
  /** Closes the dialog that the scope is in. The scope then offers `close_dialog`. */
  onClose?: (() => unknown) | undefined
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
  /** The pins of them all, as one. */
  pinned(): Pinned | undefined
  /** The option of each, from the outside in. */
  middleware(): (MiddlewareList | undefined)[]
  /** Those of this scope alone. */
  placement(): Placement
  /** This scope is `other`, or lies inside it. */
  isWithin(other: ScopeRules): boolean
  /** Calls `listener` when `isEnabled`, `actsOn` or `pinned` may have changed. Returns the function that stops. */
  subscribe(listener: () => void): () => void
}

/** What a scope tells its `close_dialog`. Without `onClose`, the tool is not offered. */
export interface ClosableDialog {
  scope: Scope
  onClose: ScopeOptions['onClose']
  isClosed(): boolean
}
