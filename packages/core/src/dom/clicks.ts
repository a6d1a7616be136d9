// What a person could really click. This makes the browser lay out the page, so it is asked only
// about a dialog that says that it is modal.
import { hasLeavingSign, isLeaving } from './leaving.js'
import { ancestry, childrenOf, contains, matches } from './tree.js'
import { isRendered } from './visibility.js'

const CONTROLS_AND_PICTURES =
  'a[href], button, input, select, textarea, [role=button], img, svg, canvas, video, iframe'

/** A test of a click is slow, and a backdrop lies over most of a page. */
const MAX_TESTS = 12

/** What lay under each dialog's backdrop at the last look. To test that again spares a walk of the page. */
const lastCovered = /* @__PURE__ */ new WeakMap<Element, Element | undefined>()

/** jsdom lays nothing out. */
export const hasLayout = (): boolean => !!document.elementsFromPoint

function isContent(element: Element): boolean {
  const isText = (node: Node) => node.nodeType === Node.TEXT_NODE && !!node.nodeValue!.trim()
  return matches(element, CONTROLS_AND_PICTURES) || [...element.childNodes].some(isText)
}

/** The elements in `root` that show something: text, a control or a picture. `skips` leaves a part out. */
export function* contentIn(root: Element, skips?: (part: Element) => boolean): Generator<Element> {
  if (skips?.(root)) return
  if (isContent(root) && isRendered(root)) yield root
  const slotted = (root as HTMLSlotElement).assignedElements?.() ?? []
  for (const child of slotted.length ? slotted : childrenOf(root.shadowRoot ?? root)) {
    yield* contentIn(child, skips)
  }
}

/** The part of its box that is inside the window, if any is. */
function visibleBox(element: Element) {
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!
  const box = element.getBoundingClientRect()
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)]
  const width = Math.min(box.right, innerWidth) - left
  const height = Math.min(box.bottom, innerHeight) - top
  if (width <= 0 || height <= 0) return
  const share = (width * height) / (innerWidth * innerHeight)
  return { x: left + width / 2, y: top + height / 2, share }
}

export const isInWindow = (element: Element): boolean => !!visibleBox(element)

export const fillsWindow = (element: Element): boolean => (visibleBox(element)?.share ?? 0) > 0.5

/**
 * What a click at its middle would do. It counts as `covered` only under what fills most of the
 * window, since a person can scroll it out from under a banner.
 */
function testClick(element: Element): 'hits' | 'covered' | 'misses' {
  const box = visibleBox(element)
  const root = element.getRootNode() as Document | ShadowRoot
  const stack = box ? root.elementsFromPoint(box.x, box.y) : []
  const depth = stack.indexOf(element)
  if (depth < 0) return 'misses'
  const isCover = (above: Element) =>
    fillsWindow(above) &&
    !contains(element, above) &&
    !contains(above, element) &&
    !isLeaving(above)
  return stack.slice(0, depth).some(isCover) ? 'covered' : 'hits'
}

/** A few of those in the window, from all over it. */
function sampleOf(elements: Iterable<Element>): Element[] {
  const inWindow = [...elements].filter(isInWindow)
  const step = Math.ceil(inWindow.length / MAX_TESTS)
  return inWindow.filter((_, at) => at % step === 0)
}

/** A click can reach something in `dialog`. */
export function takesClicks(dialog: Element): boolean {
  return sampleOf([dialog, ...contentIn(dialog)]).some((each) => testClick(each) === 'hits')
}

/** The page around `dialog` takes no clicks, as under a backdrop. A toast may still lie above that. */
export function isPageBlocked(dialog: Element): boolean {
  const { body } = dialog.ownerDocument
  if (getComputedStyle(body).pointerEvents === 'none') return true
  const last = lastCovered.get(dialog)
  if (last && !isLeaving(last) && testClick(last) === 'covered') return true

  const around = ancestry(dialog)
  const content = contentIn(body, (part) => part === dialog || hasLeavingSign(part))
  const sample = sampleOf([...content].filter((each) => !around.includes(each)))
  const covered = sample.find((each) => testClick(each) === 'covered')
  lastCovered.set(dialog, covered)
  return !!covered || !sample.some((each) => testClick(each) === 'hits')
}

/** It lies over the window and shows nothing but `dialog`, as a backdrop or a dialog's wrapper does. */
export function isBackdrop(element: Element, dialog?: Element): boolean {
  return (
    getComputedStyle(element).position === 'fixed' &&
    (!hasLayout() || fillsWindow(element)) &&
    !!contentIn(element, (part) => part === dialog).next().done
  )
}
