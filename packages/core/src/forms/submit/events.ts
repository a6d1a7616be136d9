// Making and hearing a form's submit events.
import type { Submitter } from './buttons.js'
import { listen, membersOf, windowOf } from '../dom.js'

/** One that `forward` has sent is for the page's other listeners alone. */
export function isSubmitOf(form: HTMLFormElement, event: Event): boolean {
  return event.target === form && !('isForwarded' in event)
}

export function submitInit(submitter: Submitter | null): SubmitEventInit {
  // The button may have left since it was pressed.
  return { bubbles: true, cancelable: true, submitter: submitter?.form ? submitter : null }
}

export function forward(form: HTMLFormElement, submitter: Submitter | null): void {
  const event = new (windowOf(form).SubmitEvent)('submit', submitInit(submitter))
  membersOf(form).dispatchEvent(Object.assign(event, { isForwarded: true }))
}

/** Hears each submit in the form's document or shadow root, before the listeners of any element. */
export function captureSubmits(
  form: HTMLFormElement,
  listener: (event: SubmitEvent) => void,
): () => void {
  const { getRootNode, ownerDocument } = membersOf(form)
  const root = getRootNode()
  return listen(root === ownerDocument ? windowOf(form) : root, 'submit', listener, true)
}
