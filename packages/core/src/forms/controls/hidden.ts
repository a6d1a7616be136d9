// The ways in which a page keeps a control from people.
import { isForm } from '../dom.js'
import type { Control, NativeControl } from './types.js'

const formOf = (control: Control) => (control as NativeControl).form ?? control.closest('form')

/** A form that is hidden as a whole hides none of its fields: `enabled` is there for that. */
export function liesUnder(selector: string, element: Control): boolean {
  const form = formOf(element)
  const around = element.closest(selector)
  return !!around && around !== form && !around.contains(form)
}

const isOffScreen = (style: CSSStyleDeclaration) =>
  style.position === 'absolute' && parseFloat(style.left) < -999

/** People are not meant to use the control itself: it is a trap, or a custom control's store. */
export function isConcealed(control: Control): boolean {
  if (liesUnder('[aria-hidden=true]', control)) return true
  const style = getComputedStyle(control)
  if (style.display === 'none') return true
  if (style.visibility === 'hidden') {
    return !control.parentElement || getComputedStyle(control.parentElement).visibility !== 'hidden'
  }
  // To measure needs a layout of the page, so it is kept for the few that could be out of sight.
  if (control.tabIndex >= 0) return isOffScreen(style)
  return style.position === 'absolute' || control.getBoundingClientRect().right <= 0
}

/** A folded section differs: it holds more, or has an id by which a button or a tab unfolds it. */
export const wrapsOneField = (element: Element): boolean =>
  !element.id && element.querySelectorAll('input, select, textarea, button').length === 1

export function hasHiddenWrapper(control: Control): boolean {
  const form = formOf(control)
  for (let each = control.parentElement; each && !isForm(each); each = each.parentElement) {
    const style = getComputedStyle(each)
    if (style.display === 'none' || isOffScreen(style)) {
      return !each.contains(form) && wrapsOneField(each)
    }
  }
  return false
}
