// The rule: whether a person could reach an element.
import { isBackdrop } from '../dom/clicks.js'
import { closedDialogs, DIALOGS, frontOf } from '../dom/dialogs.js'
import { isLeaving } from '../dom/leaving.js'
import { isMarked, isNativeModal } from '../dom/marks.js'
import { ancestry, closest, contains } from '../dom/tree.js'
import { isShown } from '../dom/visibility.js'
import type { OutOfReach } from '../types/scope.js'
import { isOpenedFrom } from './popups.js'

/** It is leaving, or is a closed dialog, a part of one or the wrapper around one. */
function isGone(element: Element): boolean {
  const belongsTo = (dialog: Element) =>
    contains(dialog, element) || (contains(element, dialog) && isBackdrop(element, dialog))
  return !isShown(element) || isLeaving(element) || closedDialogs().some(belongsTo)
}

function isPartOf(dialog: Element, element: Element, isInModalScope: boolean): boolean {
  if (contains(dialog, element)) return true
  // A page contains its dialogs too, unless they are in a portal.
  if (contains(element, dialog)) {
    return isBackdrop(element, dialog) || (isInModalScope && !closest(element, DIALOGS))
  }
  // Such as a popover that the dialog has opened in a portal.
  return !isNativeModal(dialog) && ancestry(element).some((each) => isOpenedFrom(dialog, each))
}

/**
 * Why a person could not reach what has these root elements, while `modals` are open. One root
 * within reach is enough, but a page is not reached through the dialog that it has opened.
 */
export function whyOutOfReach(
  elements: Element[],
  modals: Element[],
  isInModalScope: boolean,
): OutOfReach | undefined {
  const reasons: (OutOfReach | undefined)[] = []
  for (const element of elements.filter((each) => !isGone(each))) {
    const { ownerDocument } = element
    const dialog = frontOf(modals, ownerDocument)
    const frame = ownerDocument.defaultView?.frameElement
    if (dialog && !isPartOf(dialog, element, isInModalScope)) {
      if (!isInModalScope && !isBackdrop(element)) return 'covered'
      reasons.push('covered')
    } else if (isMarked(element))
      reasons.push(closest(element, '[inert]') ? 'inert' : 'aria-hidden')
    else reasons.push(frame ? whyOutOfReach([frame], modals, false) : undefined)
  }
  return reasons.includes(undefined) ? undefined : (reasons[0] ?? 'hidden')
}
