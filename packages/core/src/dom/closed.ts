// Whether a dialog that is still rendered has been closed.
import { contentIn, hasLayout, isInWindow, takesClicks } from './clicks.js'
import { hasLeavingSign, isAnimated, isEntering, isFadingOut, isLeaving } from './leaving.js'
import { marksAround } from './marks.js'
import { closest } from './tree.js'
import { isShown } from './visibility.js'

export const DIALOGS = 'dialog,[role=dialog],[role=alertdialog],[aria-modal]'

/** A dialog is transparent both before it fades in and after it has faded out. */
const wasOpaque = /* @__PURE__ */ new WeakSet<Element>()

/** What each dialog had made inert while it was still on its way in. */
const madeInert = /* @__PURE__ */ new WeakMap<Element, Element[]>()

export const firstContentOf = (dialog: Element): Element => contentIn(dialog).next().value ?? dialog

/** It is opening, and may have yet to come into view. */
export function isArriving(dialog: Element): boolean {
  const content = firstContentOf(dialog)
  return isEntering(content) || isAnimated(content)
}

/** Some kits put their sign on the panel inside the element that has the role. */
function isOnItsWayOut(dialog: Element): boolean {
  if (isLeaving(dialog) || isFadingOut(dialog)) return true
  return !contentIn(dialog).next().done && !!contentIn(dialog, hasLeavingSign).next().done
}

/**
 * A Headless UI dialog that is closed before it has had a frame goes on saying that it is entering.
 * Its only sign is that it gives the page back.
 */
function hasTurnedBack(dialog: Element): boolean {
  if (!closest(firstContentOf(dialog), '[data-enter]')) return false
  const inert = marksAround(dialog).filter((each) => each.hasAttribute('inert'))
  const before = madeInert.get(dialog) ?? []
  if (before.some((each) => each.isConnected && !each.hasAttribute('inert'))) return true
  madeInert.set(dialog, inert)
  return false
}

function isInSight(dialog: Element): boolean {
  const shows = (part: Element) =>
    isInWindow(part) && part.checkVisibility({ opacityProperty: true })
  if (shows(dialog)) return true
  for (const part of contentIn(dialog)) if (shows(part)) return true
  return false
}

/** A drawer may stay rendered while it is closed, transparent or beside the window. */
function isPutAway(dialog: Element): boolean {
  if (!hasLayout() || dialog.getAttribute('aria-modal') !== 'true') return false
  if (isInSight(dialog)) {
    wasOpaque.add(dialog)
    return false
  }
  return !isArriving(dialog) && (wasOpaque.has(dialog) || !takesClicks(dialog))
}

/** Call this for a dialog that is no longer rendered, so that its next opening starts afresh. */
export function forgetOpening(dialog: Element): void {
  wasOpaque.delete(dialog)
  madeInert.delete(dialog)
}

export function isClosed(dialog: Element): boolean {
  return !isShown(dialog) || isOnItsWayOut(dialog) || hasTurnedBack(dialog) || isPutAway(dialog)
}

/** It is no longer shown, is on its way out, or is in a dialog that has been closed. */
export function hasLeft(element: Element): boolean {
  if (!isShown(element) || isLeaving(element)) return true
  const dialog = closest(element, DIALOGS)
  return !!dialog && isClosed(dialog)
}
