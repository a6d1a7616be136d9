// All that a person's submit needs. Nothing here may import the code that serves agents.
import type { Outcome } from '../../call/call.js'
import { inDevelopment } from '../../dev/mode.js'
import { notify } from '../../values/notify.js'
import { dialogAround, type Submitter } from './buttons.js'
import { listen, membersOf } from '../dom.js'
import { forward, isSubmitOf } from './events.js'
import type { AnyFormOptions } from '../types.js'

export interface Submit {
  data: FormData
  submitter: Submitter | null
  forwardSubmit?: () => void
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
    else inDevelopment((advice) => advice.adviseOnAction(form, tool.options.name))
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
  const forwardSubmit = () => forward(form, submitter)
  return ownsSubmit ? { ...submit, forwardSubmit } : submit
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

export function resetIfSuccessful(
  form: HTMLFormElement,
  { resetOnSuccess, library }: AnyFormOptions,
  { outcome, ran }: Pick<Outcome, 'outcome' | 'ran'>,
): void {
  if (resetOnSuccess && outcome === 'ok' && ran) {
    void notify((library ?? membersOf(form)).reset, undefined)
  }
}
