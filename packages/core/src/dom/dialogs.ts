// Which modal dialogs are open. docs/screen.md has the signs that UI kits give.
import { hasLayout, isPageBlocked, takesClicks } from './clicks.js'
import { DIALOGS, forgetOpening, isArriving, isClosed } from './closed.js'
import { focusedElement } from './focus.js'
import {
  currentBatch,
  isAlone,
  isMarked,
  isMarkedSince,
  isNativeModal,
  leftMarked,
  marksAround,
} from './marks.js'
import { ancestry, contains, matches } from './tree.js'
import { isShown } from './visibility.js'

export { DIALOGS, hasLeft } from './closed.js'

/** What is known of a dialog for as long as it is rendered. */
interface Known {
  /** The batch of changes in which it was first seen. */
  since: number
  isOpen?: boolean
  /** It blocks the page, or did until it was closed. */
  isModal?: boolean
  /** It has had the rest of the page marked. A tooltip or a toast that comes later has no mark. */
  wasAlone?: boolean
}

/** Those of every document, in the order in which they were last seen to open. */
const known = /* @__PURE__ */ new Map<Element, Known>()

function blocksPage(dialog: Element, state: Known): boolean {
  const ariaModal = dialog.getAttribute('aria-modal')
  if (isNativeModal(dialog)) return true
  if (ariaModal === 'false') return false
  if ((state.wasAlone ||= isAlone(dialog))) return true
  if (ariaModal !== 'true') return false
  if (!hasLayout()) return true
  // A cookie banner may call itself modal and block nothing, or lie under another dialog's backdrop.
  return isPageBlocked(dialog) && (state.isModal || takesClicks(dialog) || isArriving(dialog))
}

function look(dialog: Element) {
  // The SDK's own question holds nothing back.
  const isDialog = matches(dialog, DIALOGS) && !matches(dialog, '.webmcp-confirmation')
  // The document of a frame that has been removed has no window.
  if (!isDialog || !dialog.ownerDocument.defaultView || !isShown(dialog)) {
    known.delete(dialog)
    forgetOpening(dialog)
    return
  }
  const state = known.get(dialog) ?? { since: currentBatch() }
  const isOpen = !isClosed(dialog)
  if (isOpen && !state.isOpen) known.delete(dialog)
  known.set(dialog, Object.assign(state, { isOpen }))
}

/** In a hidden tab a closed dialog may never finish leaving, and would shut off the page for good. */
function excuseLeftMarks() {
  leftMarked.clear()
  for (const [dialog, { since, isOpen, isModal }] of known) {
    if (isOpen || !isModal) continue
    for (const marked of marksAround(dialog)) {
      if (isMarkedSince(marked, since)) leftMarked.add(marked)
    }
  }
}

/** Looks afresh among `candidates`, and around the focus, which finds a dialog in a shadow root. */
export function findModals(candidates: Iterable<Element>): Element[] {
  const focused = ancestry(focusedElement(document)).reverse()
  const others = [...candidates].filter((each) => !focused.includes(each))
  // Of those that are new, the one with the focus is in front.
  new Set([...known.keys(), ...others, ...focused]).forEach(look)
  excuseLeftMarks()

  const open = [...known].filter(([, { isOpen }]) => isOpen)
  const blocking = open
    .filter(([dialog, state]) => (state.isModal || !isMarked(dialog)) && blocksPage(dialog, state))
    .map(([dialog]) => dialog)
  for (const [dialog, state] of open) state.isModal = blocking.includes(dialog)
  // A dialog with a mark lies under a later one, or else it is closed.
  return blocking.slice(0, blocking.findLastIndex((each) => !isMarked(each)) + 1)
}

/** Those that were closed, and still rendered, at the last look. */
export function closedDialogs(): Element[] {
  return [...known].filter(([, { isOpen }]) => !isOpen).map(([dialog]) => dialog)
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
