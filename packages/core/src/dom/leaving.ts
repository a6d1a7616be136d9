// Whether an element is on its way in or out. A UI kit keeps a closed pane or dialog on the page
// until its animation has ended, and in a hidden tab that never happens. The platform has no sign
// for this, so these are the ones that kits give to their style sheets.
import { ancestry, matches } from './tree.js'

/** Of Headless UI, React Aria and Base UI, and a native dialog whose `display` is in transition. */
const LEAVING = '[data-leave], [data-exiting], [data-ending-style], dialog:not([open])'
const ENTERING = '[data-enter], [data-entering], [data-starting-style]'
/** As `ant-zoom-leave-active` or `fade-exit-active`. A bare `-leave` may be a word of the app's. */
const LEAVING_CLASS = /-(leave|exit)-(active|from|to|start|prepare)(\s|$)/
const ENTERING_CLASS = /-(enter|appear)-(active|from|to|start|prepare)(\s|$)/
/** Of Radix and its ports. They also put it on a button whose popup is closed, and around one. */
const CLOSED_STATE = '[data-state=closed], [data-state=inactive]'

const classOf = (element: Element) => element.getAttribute('class') ?? ''

/** A Vue `<Transition>` may have classes of any name, or none, but always keeps its callback here. */
function isInVueTransition(element: Element, callback: '_enterCb' | '_leaveCb'): boolean {
  return Object.getOwnPropertySymbols(element).some(
    (key) => key.description === callback && Reflect.get(element, key),
  )
}

function isClosedState(element: Element): boolean {
  if (!matches(element, CLOSED_STATE)) return false
  if (matches(element, '[role=dialog], [role=alertdialog], [role=menu], [role=listbox]'))
    return true
  const { animationName } = getComputedStyle(element)
  const isContent = !matches(element, 'button, [aria-expanded], [aria-selected]')
  return isContent && !!animationName && animationName !== 'none'
}

/** The element itself says that it is leaving. */
export function hasLeavingSign(element: Element): boolean {
  return (
    matches(element, LEAVING) ||
    LEAVING_CLASS.test(classOf(element)) ||
    isInVueTransition(element, '_leaveCb') ||
    isClosedState(element)
  )
}

/** It or an element around it is on its way out. */
export function isLeaving(element: Element): boolean {
  return ancestry(element).some(hasLeavingSign)
}

/** It or an element around it is on its way in, and may still be transparent or off the screen. */
export function isEntering(element: Element): boolean {
  return ancestry(element).some(
    (each) =>
      matches(each, ENTERING) ||
      ENTERING_CLASS.test(classOf(each)) ||
      isInVueTransition(each, '_enterCb'),
  )
}

/** The effects of the animations that move or fade it now, and that will end. */
function runningEffects(element: Element): KeyframeEffect[] {
  return ancestry(element)
    .flatMap((each) => each.getAnimations?.() ?? [])
    .filter(({ playState }) => playState === 'running')
    .map(({ effect }) => effect as KeyframeEffect)
    .filter((effect) => effect.getComputedTiming().endTime !== Infinity)
}

export function isAnimated(element: Element): boolean {
  return runningEffects(element).length > 0
}

/** An animation is making it transparent. */
export function isFadingOut(element: Element): boolean {
  return runningEffects(element).some(
    (effect) =>
      effect.getTiming().direction === 'normal' && effect.getKeyframes().at(-1)?.opacity === '0',
  )
}
