// Which modal dialogs are open. docs/screen.md has the signs that UI kits give.
import { focusedElement } from './focus.js'
import { hasMark, isMarked, isNativeModal } from './marks.js'
import { ancestry, childrenOf, contains } from './tree.js'
import { isRendered, isShown } from './visibility.js'

export const DIALOGS = 'dialog,[role=dialog],[role=alertdialog],[aria-modal]'

/** Those of every document, in the order in which they were first seen open. */
let modals: Element[] = []
const foundAlone = /* @__PURE__ */ new WeakSet<Element>()

/** Kits that mark the page leave its live regions out, and so the elements around those too. */
function isShutOff(element: Element): boolean {
  if (hasMark(element) || element.hasAttribute('aria-live') || !isRendered(element)) return true
  return !!element.querySelector('[aria-live]') && childrenOf(element).every(isShutOff)
}

/** All else is shut off, which is the only sign that some kits give of a modal dialog. */
function isAlone(dialog: Element): boolean {
  // A tooltip or a toast that comes later has no mark.
  if (modals.includes(dialog) && foundAlone.has(dialog)) return true
  const others = ancestry(dialog)
    .slice(0, -2)
    .flatMap((each) => childrenOf(each.parentNode!).filter((sibling) => sibling !== each))
  return others.some(isRendered) && others.every(isShutOff) && !!foundAlone.add(dialog)
}

function isOpenModal(dialog: Element): boolean {
  // The SDK's own question holds nothing back.
  if (!dialog.matches(DIALOGS) || dialog.matches('.webmcp-confirmation')) return false
  if (!isShown(dialog)) return false
  const ariaModal = dialog.getAttribute('aria-modal')
  return isNativeModal(dialog) || (ariaModal ? ariaModal === 'true' : isAlone(dialog))
}

/** Looks afresh among `candidates`, and around the focus, which finds a dialog in a shadow root. */
export function findModals(candidates: Iterable<Element>): Element[] {
  const focused = ancestry(focusedElement(document)).reverse()
  const others = [...candidates].filter((each) => !focused.includes(each))
  // Of those that are new, the one with the focus is in front.
  const open = [...new Set([...modals, ...others, ...focused])].filter(
    (each) => isOpenModal(each) && (modals.includes(each) || !isMarked(each)),
  )
  // A dialog with a mark lies under a later one, or else it is closed.
  return (modals = open.slice(0, open.findLastIndex((each) => !isMarked(each)) + 1))
}

/** Nothing outside a native modal can be in front of it. */
export function frontOf(dialogs: Element[], document: Document): Element | undefined {
  const own = dialogs.filter((dialog) => dialog.ownerDocument === document)
  const native = own.findLast(isNativeModal)
  return own.findLast((dialog) => !native || contains(native, dialog))
}

/** The modal dialog that is in front of all else in `document`, if there is one. */
export function openDialog(document: Document): Element | undefined {
  return frontOf(findModals(document.querySelectorAll(DIALOGS)), document)
}
