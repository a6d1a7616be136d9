// The submit event of an agent's call, which takes the place of any other.
import { isCancel, type Submitter } from './buttons.js'
import { membersOf, windowOf } from '../dom.js'
import { captureSubmits, isSubmitOf, submitInit } from './events.js'

const own = new WeakSet<Event>()

/**
 * Fires a submit event that has `agentInvoked`. It is of a class of its own, since the browser's
 * `respondWith` throws for a call that the browser is not leading.
 */
export function dispatchAgentSubmit(
  form: HTMLFormElement,
  submitter: Submitter | null,
  onRespond: (answer: Promise<unknown>) => void,
): void {
  class AgentSubmitEvent extends windowOf(form).SubmitEvent {
    override readonly agentInvoked = true
    override respondWith = onRespond
  }
  const event = new AgentSubmitEvent('submit', submitInit(submitter))
  own.add(event)
  membersOf(form).dispatchEvent(event)
}

/** Keeps the form's submits from all listeners, and tells `listener`. Returns the function that stops. */
export function interceptSubmits(
  form: HTMLFormElement,
  listener?: (button: Submitter | null) => void,
) {
  return captureSubmits(form, (event) => {
    const button = (event.submitter ?? null) as Submitter | null
    if (!isSubmitOf(form, event) || own.has(event) || isCancel(form, button)) return
    event.preventDefault()
    event.stopImmediatePropagation()
    listener?.(button)
  })
}
