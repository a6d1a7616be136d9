// Whether an element is rendered. Nothing here makes the browser lay out the page.
import { ancestry, childrenOf, matches } from './tree.js'

const hasNoBox = (element: Element) => getComputedStyle(element).display === 'contents'

function isRenderedByStyles(element: Element): boolean {
  const hides = (each: Element) =>
    getComputedStyle(each).display === 'none' || matches(each, 'details:not([open])>:not(summary)')
  const isVisible = element.isConnected && getComputedStyle(element).visibility === 'visible'
  return isVisible && !ancestry(element).some(hides)
}

export function isRendered(element: Element): boolean {
  if (element.checkVisibility?.({ visibilityProperty: true })) return true
  // jsdom lacks the method, and in browsers it is false for `display: contents`.
  return (!element.checkVisibility || hasNoBox(element)) && isRenderedByStyles(element)
}

/** The children of an element that shows nothing itself. A kit may keep a closed dialog's wrapper. */
export function contentOf(element: Element): Element[] {
  return element.hasAttribute('aria-modal') || hasNoBox(element) ? childrenOf(element) : []
}

/** It is rendered, and is not just a wrapper around what is hidden. */
export function isShown(element: Element): boolean {
  if (!isRendered(element)) return false
  const content = contentOf(element)
  return !content.length || content.some(isShown)
}
