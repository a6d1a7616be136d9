// What a person does to a page, with the events that the browser would fire.
import { isCheckable } from '../controls/checkbox.js'
import { isSelect, selectOptions } from '../controls/select.js'
import type { Control, User, Value } from '../controls/types.js'

const BUBBLING = { bubbles: true, composed: true }

const viewOf = (element: Element) => element.ownerDocument.defaultView ?? window

/** Changes a native control without any event. */
export function assign(control: Control, content: Value): void {
  if (isSelect(control)) return selectOptions(control, content as string[])
  // React shadows these properties on the element, and ignores a change that is made through them.
  const key = isCheckable(control) ? 'checked' : 'value'
  Reflect.set(Object.getPrototypeOf(control), key, content, control)
}

/** Only the events, since `focus()` would take the person's keys, and fires none in a hidden tab. */
export function focus(element: Element): void {
  const { FocusEvent } = viewOf(element)
  element.dispatchEvent(new FocusEvent('focus'))
  element.dispatchEvent(new FocusEvent('focusin', BUBBLING))
}

export function blur(element: Element): void {
  const { FocusEvent } = viewOf(element)
  element.dispatchEvent(new FocusEvent('blur'))
  element.dispatchEvent(new FocusEvent('focusout', BUBBLING))
}

export const user: User = {
  type(input, text) {
    const { Event } = viewOf(input)
    assign(input, text)
    input.dispatchEvent(new Event('input', BUBBLING))
    input.dispatchEvent(new Event('change', { bubbles: true }))
  },
}
