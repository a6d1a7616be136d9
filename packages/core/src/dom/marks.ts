// `inert` and `aria-hidden`, the marks by which a page says that something is not to be used.
import { ancestry } from './tree.js'

/** For each attribute, the elements on which it does not count. screen/popups.ts fills these. */
export const excused = {
  inert: /* @__PURE__ */ new Set<Element>(),
  'aria-hidden': /* @__PURE__ */ new Set<Element>(),
}

export function hasMark(element: Element): boolean {
  return (
    (element.hasAttribute('inert') && !excused.inert.has(element)) ||
    (element.getAttribute('aria-hidden') === 'true' && !excused['aria-hidden'].has(element))
  )
}

/** Opened by `showModal()`. */
export function isNativeModal(element: Element): boolean {
  return !!(element as HTMLDialogElement).showModal && element.matches(':modal')
}

/** It or an element around it has a mark. A native modal escapes the marks around it. */
export function isMarked(element: Element): boolean {
  const nearest = ancestry(element).find((each) => hasMark(each) || isNativeModal(each))
  return !!nearest && hasMark(nearest)
}
