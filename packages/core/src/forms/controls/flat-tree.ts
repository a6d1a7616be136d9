// The page as it is drawn: with the content of open shadow roots, and slotted nodes in their slots.

export function nodesIn(element: Element): Node[] {
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  return slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
}

export function elementsIn(element: Element): HTMLElement[] {
  const slotted = (element as HTMLSlotElement).assignedElements?.() ?? []
  if (slotted.length) return slotted as HTMLElement[]
  // Several times quicker than a copy of `children`.
  const children: HTMLElement[] = []
  const first = (element.shadowRoot ?? element).firstElementChild
  for (let child = first; child; child = child.nextElementSibling)
    children.push(child as HTMLElement)
  return children
}

/** The outermost elements inside `element` that match `selector`. */
export function findAll(element: Element, selector: string): HTMLElement[] {
  return elementsIn(element).flatMap((one) =>
    one.matches(selector) ? one : findAll(one, selector),
  )
}

/** The web component in whose shadow root the element lies. */
export const hostOf = (element: Element): HTMLElement | undefined =>
  (element.getRootNode() as ShadowRoot).host as HTMLElement | undefined

/** Some states have no ARIA attribute, and kits tell them only by a word in a class name. */
export const hasClass = (element: Element, pattern: RegExp): boolean =>
  [...element.classList].some((name) => pattern.test(name))
