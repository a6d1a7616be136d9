import { membersOf } from './members.js'

export { membersOf }

/** `instanceof` would miss a form from another frame. */
export function isForm(value: unknown): value is HTMLFormElement {
  return Object.prototype.toString.call(value) === '[object HTMLFormElement]'
}

/** Returns the function that stops listening. */
export function listen<Heard extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Heard) => void,
  capture = false,
): () => void {
  const members: EventTarget = isForm(target) ? membersOf(target) : target
  members.addEventListener(type, listener as EventListener, capture)
  return () => members.removeEventListener(type, listener as EventListener, capture)
}

/** Leaves out a button that has left the form since it was pressed. Jest's jsdom throws at `null`. */
export function requestSubmit(
  form: HTMLFormElement,
  button?: HTMLButtonElement | HTMLInputElement | null,
): void {
  membersOf(form).requestSubmit(button?.form === form ? button : undefined)
}

/** A form whose frame has left has no window of its own. */
export function windowOf(form: HTMLFormElement): Window & typeof globalThis {
  return membersOf(form).ownerDocument.defaultView ?? window
}
