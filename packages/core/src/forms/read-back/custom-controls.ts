// A UI kit draws a control of its own in front of a field, and a person sees only that.
import { customBoxOf, isCheckable, neighboursOf } from '../controls/checkbox.js'
import { isConcealed } from '../controls/hidden.js'
import { isSelect } from '../controls/select.js'
import type { Control } from '../controls/types.js'

export const NOT_SHOWN = 'has a custom control that does not show the value, so it cannot be set.'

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
