// The page's own words, as they are rendered.
import { closest, isElement } from '../dom/tree.js'
import { isRendered } from '../dom/visibility.js'
import { clip } from '../values/errors.js'

/** What the app keeps from agents, and what the SDK itself puts on the page. */
const PRIVATE = '[data-webmcp-private],.webmcp-confirmation,webmcp-inspector'

const MAX_LENGTH = 500

/** Each text node in `element` that is rendered and not private, with the element that shows it. */
export function textsIn(element: Element): [Text, Element][] {
  if (closest(element, PRIVATE)) return []
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  const children = slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
  return children.flatMap((node): [Text, Element][] => {
    if (isElement(node)) return textsIn(node)
    return node.nodeType === node.TEXT_NODE && isRendered(element) ? [[node as Text, element]] : []
  })
}

/** One line of a bounded length. Frameworks split a word over the text nodes of one element. */
export function joinTexts(texts: [Text, Element][]): string {
  const parts = texts.map(([{ data }, parent], at) =>
    parent === texts[at - 1]?.[1] ? data : ` ${data}`,
  )
  return clip(parts.join('').replace(/\s+/g, ' ').trim(), MAX_LENGTH)
}
