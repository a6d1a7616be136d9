// The page as it is drawn: with the content of open shadow roots, and slotted nodes in their slots.
import { isElement } from '../../dom/tree.js'

export function nodesIn(element: Element): Node[] {
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  return slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
}

export const elementsIn = (element: Element): HTMLElement[] =>
  nodesIn(element).filter(isElement) as HTMLElement[]

/** The outermost elements inside `element` that match `selector`. */
export function findAll(element: Element, selector: string): HTMLElement[] {
  return elementsIn(element).flatMap((one) => (one.matches(selector) ? one : findAll(one, selector)))
}

/** The web component in whose shadow root the element lies. */
export const hostOf = (element: Element): HTMLElement | undefined =>
  (element.getRootNode() as ShadowRoot).host as HTMLElement | undefined

/** Some states have no ARIA attribute, and kits tell them only by a word in a class name. */
export const hasClass = (element: Element, pattern: RegExp): boolean =>
  [...element.classList].some((name) => pattern.test(name))
