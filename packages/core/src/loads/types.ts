import type { MessageSelectors } from '../dom/field-errors.js'

/** How a page tells of itself to the call that led to it. */
export interface PageLoadOptions extends MessageSelectors {
  /** Returns what agents are told in place of the page's address. */
  url?: (() => string) | undefined
}
