import type { MessageSelectors } from '../dom/field-errors.js'
import type { ElementSource, Scope } from '../types/scope.js'
import type { Lifecycle } from '../types/store.js'

export interface PageContextOptions {
  /** Its key in what the agent reads. Of two contexts with one name, the newer counts. */
  name: string
  /** Tells the agent what the value is. */
  description: string
  /**
   * The data, or a function that returns it. It is read only when an agent needs it.
   * Leave it out to show `element` as it is: a table as its rows, and anything else as its text.
   */
  value?: unknown
  /** The value holds text that the site does not vouch for, so it appears only in `read_page`. */
  untrusted?: boolean | undefined
  /**
   * Agents see the context only while this is true.
   * @default true
   */
  enabled?: boolean | undefined
  /**
   * What is read if there is no `value`. After `followScreen()`, agents see the context only while a
   * person could reach this element.
   */
  element?: ElementSource
  /** A scope from `createScope`. Adapters find theirs by context. */
  scope?: Scope | undefined
}

export type PageContext = Lifecycle<PageContextOptions>

export interface DescribePageOptions extends MessageSelectors {
  /**
   * The name of the tool that reads the page.
   * @default 'read_page'
   */
  name?: string | undefined
  /** Returns what agents are told in place of the path, query and hash. */
  url?: (() => string) | undefined
  /**
   * `false` adds no page block to answers.
   * @default true
   */
  changes?: boolean | undefined
  /** In a page block, added and changed tools come with their descriptions and schemas. */
  definitions?: boolean | undefined
  /**
   * The most characters that a page block may have.
   * @default 4000
   */
  limit?: number | undefined
}

/** The same, with the name filled in, and with what agents last saw of each context. */
export type Settings = DescribePageOptions & { name: string; lastSeen: Map<string, unknown> }
