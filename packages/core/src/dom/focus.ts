// Where the person's keys go.

/** Looks into open shadow roots. */
export function focusedElement(root: Document | ShadowRoot | null): HTMLElement | undefined {
  const focused = root?.activeElement as HTMLElement | null | undefined
  return focused ? (focusedElement(focused.shadowRoot) ?? focused) : undefined
}

/** The element that takes the person's text, if it has the focus. A frame may hold one. */
export function focusedEditor(document: Document): HTMLElement | undefined {
  const focused = focusedElement(document)
  return focused?.matches(':read-write, iframe') ? focused : undefined
}
