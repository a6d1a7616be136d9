// Where the person's keys go.

/** Looks into open shadow roots. */
export function focusedElement(root: Document | ShadowRoot): HTMLElement | null {
  const focused = root.activeElement as HTMLElement | null
  return (focused?.shadowRoot && focusedElement(focused.shadowRoot)) || focused
}

/** The element that takes the person's text, if it has the focus. A frame may hold one. */
export function focusedEditor(document: Document): HTMLElement | undefined {
  const focused = focusedElement(document)
  return focused?.matches(':read-write, iframe') ? focused : undefined
}
