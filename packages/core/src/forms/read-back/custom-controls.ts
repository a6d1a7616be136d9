// A UI kit draws a control of its own in front of a field, and a person sees only that.
import { isCheckable, isConcealed, isSelect, type Control } from '../describe/fields.js'

export const NOT_SHOWN = 'has a custom control that does not show the value, so it cannot be set.'

/** Kits put their control right beside the field that stores its value. */
function neighboursOf(control: Control): Element[] {
  return [control.previousElementSibling, control.nextElementSibling].filter((one) => !!one)
}

/** The switch, checkbox or radio that a person clicks in place of `box`. */
export function customBoxOf(box: Control): HTMLElement | undefined {
  const custom = neighboursOf(box).find((one) => one.matches('[aria-checked]:not(input)'))
  return custom && isConcealed(box) ? (custom as HTMLElement) : undefined
}

/** The text of each element that is displayed, but for a list of options to choose from. */
function textsIn(element: Element): string[] {
  const { display, opacity } = getComputedStyle(element)
  if (display === 'none' || opacity === '0' || element.matches('[role=listbox], select')) return []
  const own = [...element.childNodes].map((node) => node.nodeValue ?? '').join('')
  const texts = [own, element.textContent, (element as HTMLInputElement).value]
  return [...texts.map((text) => `${text}`.trim()), ...[...element.children].flatMap(textsIn)]
}

/** Whether a person sees what the control holds. */
export function showsItsValue(control: Control): boolean {
  if (isCheckable(control)) {
    const custom = customBoxOf(control)
    return !custom || custom.getAttribute('aria-checked') === String(control.checked)
  }
  if (!isSelect(control) || !isConcealed(control)) return true

  const shown = new Set(neighboursOf(control).flatMap(textsIn))
  const labelOf = (option: HTMLOptionElement) => option.textContent.trim()
  const options = [...control.options].filter(({ value }) => value)
  const chosen = new Set(options.filter(({ selected }) => selected).map(labelOf))
  return options.map(labelOf).every((label) => shown.has(label) === chosen.has(label))
}
