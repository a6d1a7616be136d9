// The page's own words, as they are rendered.
import { isPrivate, PRIVATE } from '../dom/private.js'
import { isElement, matches } from '../dom/tree.js'
import { isRendered } from '../dom/visibility.js'
import { clip } from '../values/errors.js'

const MAX_LENGTH = 500

/** A field's text is its value, which only a form may tell: it knows which fields are secret. */
const FIELDS = 'textarea, select, [contenteditable]:not([contenteditable=false])'

export interface ShownText {
  node: Text
  /** The element that shows it, which for slotted text is the slot. */
  parent: Element
}

/** The element that shows `node`, if it is on the page. */
export function shownIn({ assignedSlot, parentElement, parentNode }: Text): Element | undefined {
  return assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host
}

/** Its children as they are rendered: those of its shadow root, or those that are slotted into it. */
export function shownChildrenOf(element: Element): Node[] {
  const slotted = (element as HTMLSlotElement).assignedNodes?.()
  return slotted?.length ? slotted : [...(element.shadowRoot ?? element).childNodes]
}

/** Each text node in `root` that is rendered and not private. `onHidden` hears of those that are not rendered. */
export function textsIn(root: Node, onHidden?: (node: Text) => void): ShownText[] {
  function collect(node: Node, parent: Element): ShownText[] {
    if (isElement(node)) {
      if (matches(node, `${PRIVATE}, ${FIELDS}`)) return []
      return shownChildrenOf(node).flatMap((child) => collect(child, node))
    }
    if (node.nodeType !== Node.TEXT_NODE) return []
    if (isRendered(parent)) return [{ node: node as Text, parent }]
    onHidden?.(node as Text)
    return []
  }
  const element = isElement(root) ? root : shownIn(root as Text)
  return !element || isPrivate(element) || matches(element, FIELDS) ? [] : collect(root, element)
}

/** One line of a bounded length. Frameworks split a word over the text nodes of one element. */
export function joinTexts(texts: ShownText[]): string {
  const parts = texts.map(({ node, parent }, at) =>
    parent === texts[at - 1]?.parent ? node.data : ` ${node.data}`,
  )
  return clip(parts.join('').replace(/\s+/g, ' ').trim(), MAX_LENGTH)
}
