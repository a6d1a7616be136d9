// What a person does to a page, with the events that the browser would fire.
import { isCheckable } from '../controls/checkbox.js'
import { isSelect, selectOptions } from '../controls/select.js'
import type { Control, Value } from '../controls/types.js'

const BUBBLING = { bubbles: true, composed: true }
const CANCELABLE = { ...BUBBLING, cancelable: true }
/** Some kits still read `keyCode`. */
const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Enter: 13,
  Escape: 27,
  ArrowUp: 38,
  ArrowDown: 40,
}

const viewOf = (element: Element) => element.ownerDocument.defaultView ?? window

/** A framework renders in a microtask, and its next handler may need what it rendered. */
const render = () => Promise.resolve()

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
  element.dispatchEvent(new FocusEvent('focus', { composed: true }))
  element.dispatchEvent(new FocusEvent('focusin', BUBBLING))
}

export function blur(element: Element): void {
  const { FocusEvent } = viewOf(element)
  element.dispatchEvent(new FocusEvent('blur', { composed: true }))
  element.dispatchEvent(new FocusEvent('focusout', BUBBLING))
}

/** Selects all text and types over it, and leaves the input as if the person were still typing. */
export function search(control: Control, text: string): void {
  const input = control as HTMLInputElement
  const { InputEvent } = viewOf(input)
  const init = text
    ? { inputType: 'insertText', data: text }
    : { inputType: 'deleteContentBackward' }
  // A mask may work out what was typed from the selection that it saw before the input.
  if (input.value && input.selectionStart !== null) input.setSelectionRange(0, input.value.length)
  if (!input.dispatchEvent(new InputEvent('beforeinput', { ...CANCELABLE, ...init }))) return
  assign(input, text)
  input.dispatchEvent(new InputEvent('input', { ...BUBBLING, ...init }))
}

export function announceChange(control: Control): void {
  const { Event } = viewOf(control)
  control.dispatchEvent(new Event('input', BUBBLING))
  control.dispatchEvent(new Event('change', { bubbles: true }))
}

export function type(input: Control, text: string): void {
  search(input, text)
  input.dispatchEvent(new (viewOf(input).Event)('change', { bubbles: true }))
}

export function point(element: Element, type: string, more?: MouseEventInit): void {
  const view = viewOf(element)
  const buttons = type.endsWith('down') ? 1 : 0
  const init = { ...CANCELABLE, detail: 1, buttons, pointerType: 'mouse', isPrimary: true, ...more }
  const Kind = type.startsWith('pointer') ? view.PointerEvent : view.MouseEvent
  // Through the prototype, since a form's field hides the member whose name it has.
  view.EventTarget.prototype.dispatchEvent.call(element, new Kind(type, init))
}

/** A bare `click()` opens the lists of only some kits. */
export async function press(element: Element): Promise<void> {
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    point(element, type)
    await render()
  }
}

export async function doubleClick(element: Element): Promise<void> {
  point(element, 'dblclick', { detail: 2 })
  await render()
}

/** Returns whether the page let the key through. There is no `keyup`, on which many pages save. */
export function pressKey(element: Element, key: string): boolean {
  const keyCode = KEY_CODES[key] ?? key.charCodeAt(0)
  const code = key in KEY_CODES ? key : `Digit${key}`
  const init = { ...CANCELABLE, key, code, keyCode, which: keyCode }
  return element.dispatchEvent(new (viewOf(element).KeyboardEvent)('keydown', init))
}

/** Types over an editable element, key by key. Each kit takes a key at another of the three events. */
export async function typeKeys(element: Control, digits: string): Promise<void> {
  const { InputEvent } = viewOf(element)
  // Twice, since a group of segments sends its first focus on to its first segment.
  for (const _ of [1, 2]) {
    focus(element)
    await render()
  }
  for (const key of digits || Array<string>(4).fill('Backspace')) {
    const init = digits
      ? { data: key, inputType: 'insertText' }
      : { inputType: 'deleteContentBackward' }
    const isWritten =
      pressKey(element, key) &&
      element.dispatchEvent(new InputEvent('beforeinput', { ...CANCELABLE, ...init }))
    if (isWritten) {
      element.textContent = init.data ?? ''
      element.dispatchEvent(new InputEvent('input', { ...BUBBLING, ...init }))
    }
    await render()
  }
  blur(element)
  await render()
}
