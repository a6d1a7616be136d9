// Takes a choice out of a combobox by its own buttons, where its list offers no way.
import { contains } from '../../../dom/tree.js'
import { elementsIn, hasClass } from '../../controls/flat-tree.js'
import { framesOf } from '../../controls/shown-choice.js'
import type { Control } from '../../controls/types.js'
import { point, press } from '../user.js'
import type { Waits } from '../waits.js'

const allIn = (element: Element): Element[] =>
  elementsIn(element).flatMap((one) => [one, ...allIn(one)])

const isClearButton = (element: Element) =>
  hasClass(element, /(^|[-_])clear(able|-?indicator|-?icon|-?button)?$/i) ||
  /^clear\b/i.test(element.getAttribute('aria-label') ?? '')

/** Resolves to whether there was such a button. */
export async function pressClearButton(control: Control, waits: Waits): Promise<boolean> {
  const frames = framesOf(control)
  const around =
    control.closest('[role=combobox]:not(input)') ??
    control.parentElement?.closest('[role=combobox]')
  const hover = (type: string) => frames.forEach((frame) => point(frame, type, { bubbles: false }))
  // Many a kit draws the button only under the pointer.
  hover('mouseenter')
  await waits.settle()
  const button = [frames.at(-1), around]
    .flatMap((frame) => (frame ? allIn(frame) : []))
    .findLast((one) => isClearButton(one) && !contains(one, control))
  if (button) await press(button)
  hover('mouseleave')
  await waits.settle()
  return !!button
}
