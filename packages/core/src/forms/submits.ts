// All that a person's submit needs. Nothing here may import the code that serves agents.
import { inDevelopment } from '../dev/mode.js'
import { dialogAround, type Submitter } from './buttons.js'
import { listen, membersOf, windowOf } from './dom.js'
import type { AnyFormOptions } from './types.js'

export interface Submit {
  data: FormData
  submitter: Submitter | null
  forwardSubmit?: () => void
}

/** The events that `forwardSubmit` sends, which are for the page's other listeners alone. */
const forwarded = new WeakSet<Event>()

export function isSubmitOf(form: HTMLFormElement, event: Event): boolean {
  return event.target === form && !forwarded.has(event)
}

/** Takes over each submit of `form`. Returns the function that stops. */
export function listenForSubmits(
  form: HTMLFormElement,
  tool: { readonly options: AnyFormOptions },
  listener: (event: SubmitEvent) => void,
): () => void {
  function onSubmit(event: SubmitEvent) {
    if (!isSubmitOf(form, event)) return
    event.preventDefault()
    if (tool.options.ownsSubmit) event.stopImmediatePropagation()
    else inDevelopment()?.adviseOnAction(form, tool.options.name)
    listener(event)
  }
  function onCapture(event: SubmitEvent) {
    if (tool.options.ownsSubmit) onSubmit(event)
    // Vuetify's form loads its `action` unless the submit has been prevented by its turn.
    else if (isSubmitOf(form, event)) event.preventDefault()
  }
  const stops = [listen(form, 'submit', onCapture, true), listen(form, 'submit', onSubmit)]
  return () => stops.forEach((stop) => stop())
}

/** Call this inside the submit event: FormData leaves out the fields that a busy page disables. */
export function readSubmit(
  form: HTMLFormElement,
  submitter: Submitter | null,
  { ownsSubmit }: AnyFormOptions,
): Submit {
  const submit = { data: new FormData(form, submitter), submitter }
  function forwardSubmit() {
    const event = new (windowOf(form).SubmitEvent)('submit', submitInit(submitter))
    forwarded.add(event)
    membersOf(form).dispatchEvent(event)
  }
  return ownsSubmit ? { ...submit, forwardSubmit } : submit
}

export function submitInit(submitter: Submitter | null): SubmitEventInit {
  // The button may have left since it was pressed.
  return { bubbles: true, cancelable: true, submitter: submitter?.form ? submitter : null }
}

/** What a submit adds to the context of `execute`. */
export function contextOf({ submitter, forwardSubmit }: Submit, agentInvoked: boolean): object {
  return { submitter, agentInvoked, ...(forwardSubmit && { forwardSubmit }) }
}

/** Does what a cancel button would, had its submit not been prevented. */
export function closeDialog(form: HTMLFormElement, cancel: Submitter): void {
  const dialog = dialogAround(form)!
  if (cancel.hasAttribute('value')) dialog.close(cancel.value)
  else dialog.close()
}
