// Hears of the changes that could move an element into or out of reach, and passes over the rest.
import { DIALOGS } from '../dom/dialogs.js'
import { ancestry, isElement, matches } from '../dom/tree.js'
import { contentOf, isShown } from '../dom/visibility.js'
import { POPUPS } from './popups.js'

const LAYERS = `${DIALOGS},${POPUPS}`
/** Any other attribute is heard only on the watched elements, so an animated page costs nothing. */
const PAGE_WIDE_ATTRIBUTES = ['role', 'aria-modal', 'aria-hidden', 'inert']
const EVENTS = ['transitionend', 'animationend', 'toggle', 'slotchange']

/** Without a copy of the list, since this runs for every change to the page. */
const some = (nodes: NodeList, test: (node: Node) => boolean) =>
  Array.prototype.some.call(nodes, test)

export interface Watch {
  /** Documents and shadow roots. */
  roots: Set<Document | ShadowRoot>
  /** The elements that were added, and all those around them. */
  watched: WeakSet<Node>
  add(element: Element): void
  /** Reports the changes that the observer has yet to deliver. */
  flush(): void
  stop(): void
}

/** `onChange` gets the records if they matter. Any other new element may still have set a ref. */
export function watchScreen(onChange: (records?: MutationRecord[]) => void): Watch {
  const roots = new Set<Document | ShadowRoot>()
  const watched = new WeakSet<Node>()
  const wasShown = new WeakMap<Element, boolean>()
  const controller = new AbortController()
  const listening = { capture: true, signal: controller.signal }
  const onRelevant = () => onChange([])

  const isRelevant = (node: Node) => watched.has(node) || (isElement(node) && matches(node, LAYERS))
  const holdsLayer = (node: Node) => isElement(node) && !!node.querySelector(LAYERS)

  function matters({ attributeName, target, addedNodes, removedNodes }: MutationRecord) {
    // A kit marks what stands beside its dialog or its select.
    if (attributeName === 'aria-hidden' && watched.has(target.parentNode!)) return true
    if (attributeName) return isRelevant(target)
    return (
      some(removedNodes, (node) => watched.has(node)) ||
      some(addedNodes, (node) => isRelevant(node) || holdsLayer(node))
    )
  }

  function onRecords(records: MutationRecord[]) {
    if (records.some(matters)) onChange(records)
    else if (records.some(({ addedNodes }) => some(addedNodes, isElement))) onChange()
  }

  const mutations = new MutationObserver(onRecords)
  // A style sheet can hide an element with no change to it or around it, as `:has()` does.
  const sizes =
    (globalThis.ResizeObserver as typeof ResizeObserver | undefined) &&
    new ResizeObserver((entries) => {
      const changed = entries.filter(({ target }) => isShown(target) !== wasShown.get(target))
      for (const { target } of changed) wasShown.set(target, !wasShown.get(target))
      if (changed.length) onRelevant()
    })

  function addRoot(root: Document | ShadowRoot) {
    if (roots.has(root)) return
    roots.add(root)
    mutations.observe(root, {
      subtree: true,
      childList: true,
      attributeFilter: PAGE_WIDE_ATTRIBUTES,
      attributeOldValue: true,
    })
    for (const type of EVENTS) {
      root.addEventListener(
        type,
        ({ target }) => watched.has(target as Node) && onRelevant(),
        listening,
      )
    }
    // A dialog in a shadow root shows itself only by taking the focus.
    root.addEventListener(
      'focusin',
      (event) => {
        const path = event.composedPath() as Node[]
        if (path.some((node) => !watched.has(node) && isRelevant(node))) onRelevant()
      },
      listening,
    )
  }

  function add(element: Element) {
    for (const each of [...contentOf(element), ...ancestry(element)]) {
      if (!watched.has(each)) mutations.observe(each, { attributes: true })
      watched.add(each)
      addRoot(each.getRootNode() as Document | ShadowRoot)
    }
    if (!wasShown.has(element)) {
      wasShown.set(element, isShown(element))
      sizes?.observe(element)
    }
    const frame = element.ownerDocument.defaultView?.frameElement
    if (frame) add(frame)
  }

  addRoot(document)
  // For a media query, where the element has no size to change.
  addEventListener('resize', onRelevant, listening)
  // A hidden tab has sent no event for the animations that ended meanwhile.
  document.addEventListener('visibilitychange', onRelevant, listening)

  return {
    roots,
    watched,
    add,
    flush: () => onRecords(mutations.takeRecords()),
    stop() {
      controller.abort()
      mutations.disconnect()
      sizes?.disconnect()
    },
  }
}
