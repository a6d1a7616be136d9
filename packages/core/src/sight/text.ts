// The page's own words, as they are rendered.
import { closest, isElement } from '../dom/tree.js'
import { isRendered } from '../dom/visibility.js'
import { clip } from '../values/errors.js'

/** What the app keeps from agents, and what the SDK itself puts on the page. */
const PRIVATE = '[data-webmcp-private]'

const MAX_LENGTH = 500

export interface ShownText {
  node: Text
  /** The element that shows it, which for slotted text is the slot. */
  parent: Element
}

/** Each text node in `element` that is rendered and not private. */
export function textsIn(element: Element): ShownText[] {
  if (closest(element, PRIVATE)) return []
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  const children = slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
  return children.flatMap((node): ShownText[] => {
    if (isElement(node)) return textsIn(node)
    return node instanceof Text && isRendered(element) ? [{ node, parent: element }] : []
  })
}

/** One line of a bounded length. Frameworks split a word over the text nodes of one element. */
export function joinTexts(texts: ShownText[]): string {
  const parts = texts.map(({ node, parent }, at) =>
    parent === texts[at - 1]?.parent ? node.data : ` ${node.data}`,
  )
  return clip(parts.join('').replace(/\s+/g, ' ').trim(), MAX_LENGTH)
}
