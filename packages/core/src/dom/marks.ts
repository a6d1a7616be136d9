// `inert` and `aria-hidden`, the marks by which a page says that something is not to be used.
import { ancestry, childrenOf } from './tree.js'
import { isRendered } from './visibility.js'

/** For each attribute, the elements on which it does not count. screen/popups.ts fills these. */
export const excused = {
  inert: /* @__PURE__ */ new Set<Element>(),
  'aria-hidden': /* @__PURE__ */ new Set<Element>(),
}

/** Those that a closed dialog has yet to take its mark from. ./dialogs.ts fills this. */
export const leftMarked = /* @__PURE__ */ new Set<Element>()

/** Counts the batches of changes that `noteMarks` has heard. It stays 0 without `followScreen()`. */
let batch = 0
const markedIn = /* @__PURE__ */ new WeakMap<Node, number>()

export const currentBatch = (): number => batch

/** The record is of a mark that was not there before. */
export function isNewMark({ attributeName, oldValue }: MutationRecord): boolean {
  if (attributeName === 'inert') return oldValue === null
  return attributeName === 'aria-hidden' && oldValue !== 'true'
}

/** Remembers when each mark came, which tells the marks of a dialog from the app's own. */
export function noteMarks(records: MutationRecord[]): void {
  if (records.length) batch++
  for (const { target } of records.filter(isNewMark)) markedIn.set(target, batch)
}

export function isMarkedSince(element: Element, since: number): boolean {
  return (markedIn.get(element) ?? 0) >= since
}

function hasAttributeMark(element: Element): boolean {
  return (
    (element.hasAttribute('inert') && !excused.inert.has(element)) ||
    (element.getAttribute('aria-hidden') === 'true' && !excused['aria-hidden'].has(element))
  )
}

export function hasMark(element: Element): boolean {
  return hasAttributeMark(element) && !leftMarked.has(element)
}

/** Opened by `showModal()`. */
export function isNativeModal(element: Element): boolean {
  return !!(element as HTMLDialogElement).showModal && element.matches(':modal')
}

/**
 * It or an element around it has a mark, other than those that `ignored` lists. A native modal
 * escapes the marks around it.
 */
export function isMarked(element: Element, ignored: Element[] = []): boolean {
  const counts = (each: Element) => hasMark(each) && !ignored.includes(each)
  const nearest = ancestry(element).find((each) => counts(each) || isNativeModal(each))
  return !!nearest && counts(nearest)
}

/** What stands beside `dialog`, or beside an element around it, inside the body. */
function neighboursOf(dialog: Element): Element[] {
  return ancestry(dialog)
    .slice(0, -2)
    .flatMap((each) => childrenOf(each.parentNode!).filter((sibling) => sibling !== each))
}

/** Kits that mark the page leave its live regions out, and so the elements around those too. */
function partsToMark(element: Element): Element[] {
  if (hasAttributeMark(element)) return [element]
  if (element.hasAttribute('aria-live') || !isRendered(element)) return []
  return element.querySelector('[aria-live]') ? childrenOf(element).flatMap(partsToMark) : [element]
}

/** The marked elements by which a kit would have shut off the page for `dialog`. */
export function marksAround(dialog: Element): Element[] {
  return neighboursOf(dialog).flatMap(partsToMark).filter(hasAttributeMark)
}

/** All else is marked, which is the only sign that some kits give of a modal dialog. */
export function isAlone(dialog: Element): boolean {
  const others = neighboursOf(dialog)
  return others.some(isRendered) && others.flatMap(partsToMark).every(hasAttributeMark)
}
