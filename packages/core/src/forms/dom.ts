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

/** A form whose frame has left has no window of its own. */
export function windowOf(form: HTMLFormElement): Window & typeof globalThis {
  return membersOf(form).ownerDocument.defaultView ?? window
}
