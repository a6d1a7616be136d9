// The page as it is rendered: through slots and shadow roots.

function parentOf(element: Element): Element | undefined {
  // Through the prototype, since a form's field hides the member whose name it has.
  const read = (key: string) => Reflect.get(Object.getPrototypeOf(element), key, element)
  return read('assignedSlot') ?? read('parentElement') ?? read('parentNode')?.host
}

/** The element, and then each one around it in its document. */
export function ancestry(element: Element | undefined): Element[] {
  const chain = []
  for (let each = element; each; each = parentOf(each)) chain.push(each)
  return chain
}

/** A form may have a field named `matches`. */
export function matches(element: Element, selector: string): boolean {
  return Element.prototype.matches.call(element, selector)
}

export function closest(element: Element, selector: string): Element | undefined {
  return ancestry(element).find((each) => matches(each, selector))
}

export function contains(outer: Element, inner: Element): boolean {
  return ancestry(inner).includes(outer)
}

export function isElement(value: unknown): value is Element {
  return (value as Node | undefined)?.nodeType === 1
}

/** Not by `children`, which in a form may be a field of that name. */
export function childrenOf(parent: Node): Element[] {
  return [...parent.childNodes].filter(isElement)
}
