// The page as it is rendered: through slots and shadow roots.

function parentOf({ assignedSlot, parentElement, parentNode }: Element): Element | undefined {
  const isInShadowRoot = parentNode?.nodeType === 11
  return (
    assignedSlot ?? parentElement ?? (isInShadowRoot ? (parentNode as ShadowRoot).host : undefined)
  )
}

/** The element, and then each one around it in its document. */
export function ancestry(element: Element | undefined): Element[] {
  const chain = []
  for (let each = element; each; each = parentOf(each)) chain.push(each)
  return chain
}

export function closest(element: Element, selector: string): Element | undefined {
  return ancestry(element).find((each) => each.matches(selector))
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

export function focusedIn(root: DocumentOrShadowRoot | null | undefined): Element | undefined {
  const element = root?.activeElement
  return element ? (focusedIn(element.shadowRoot) ?? element) : undefined
}
