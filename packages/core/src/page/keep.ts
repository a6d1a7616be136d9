/**
 * Adds `item` to page-wide state until the returned function is called. A server has no page, and
 * would keep the item for every later request, so there it adds nothing.
 */
export function keep<Item>(items: Set<Item>, item: Item): () => void {
  if (globalThis.document) items.add(item)
  return () => void items.delete(item)
}

/** The same for a function of the app's. Its box lets one function be added twice. */
export function keepCallback<Callback>(boxes: Set<[Callback]>, callback: Callback): () => void {
  if (typeof callback !== 'function') {
    throw new TypeError(`Expected a function, but got ${callback}.`)
  }
  return keep(boxes, [callback])
}
