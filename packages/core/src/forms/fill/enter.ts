// Changes controls with the events that a person's input brings, so that the page's scripts follow.
import { focusedElement } from '../../dom/focus.js'
import { contentOf, type Value } from '../describe/contents.js'
import { customBoxOf } from '../read-back/custom-controls.js'
import { isCheckable, isSelect, type Control } from '../describe/fields.js'
import { isSameText } from '../describe/locks.js'

function select(control: HTMLSelectElement, values: string[]) {
  const options = new Map<string, HTMLOptionElement>()
  for (const option of control.options) {
    // A disabled one is chosen only to put back a placeholder.
    if (options.get(option.value)?.matches(':disabled') ?? true) options.set(option.value, option)
  }
  control.selectedIndex = -1
  for (const value of values) if (options.has(value)) options.get(value)!.selected = true
}

/** Changes a control without any event. */
export function assign(control: Control, content: Value): void {
  if (isSelect(control)) return select(control, content as string[])
  // React shadows these properties on the element, and ignores a change that is made through them.
  const key = isCheckable(control) ? 'checked' : 'value'
  Reflect.set(Object.getPrototypeOf(control), key, content, control)
}

export const holds = (control: Control, content: Value): boolean =>
  isSameText(contentOf(control), content)

/** Resolves to whether there was anything to change. */
export async function enter(control: Control, content: Value): Promise<boolean> {
  if (holds(control, content)) return false
  // No event stands for this.
  if (control.type === 'radio' && !content) return (assign(control, false), true)

  const { ownerDocument } = control
  const { Event, FocusEvent } = ownerDocument.defaultView ?? window
  const focused = focusedElement(ownerDocument)
  const custom = isCheckable(control) ? customBoxOf(control) : undefined
  const bubbling = { bubbles: true, composed: true }
  const fire = (event: Event) => control.dispatchEvent(event)

  fire(new FocusEvent('focus'))
  fire(new FocusEvent('focusin', bubbling))
  // A framework renders in a microtask, and its next handler may need what it rendered.
  await Promise.resolve()
  if (isCheckable(control)) (custom ?? control).click()
  else {
    assign(control, content)
    fire(new Event('input', bubbling))
    fire(new Event('change', { bubbles: true }))
  }
  await Promise.resolve()
  fire(new FocusEvent('blur'))
  fire(new FocusEvent('focusout', bubbling))
  await Promise.resolve()

  // A page may move on to its next field by itself, and would take the person's keys there.
  const moved = focusedElement(ownerDocument)
  if (moved !== focused && focused?.isConnected) {
    if (focused === ownerDocument.body) moved?.blur()
    else focused.focus({ preventScroll: true })
  }
  return true
}
