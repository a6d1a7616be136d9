// `forwardSubmit()`: a submit that `ownsSubmit` kept from the page goes to it after all.
import { nextTask } from '../../host/task.js'
import { listen, membersOf, windowOf } from '../dom.js'
import type { Submitter } from './buttons.js'
import { captureSubmits } from './events.js'
import { replaceEntries, send } from './sending.js'

const forwarded = new WeakSet<Event>()

export const isForwarded = (event: Event): boolean => forwarded.has(event)

/** A busy page has disabled fields by now, and the browser leaves those out of a form's data. */
function keepDisabledFields(form: HTMLFormElement, submitted: FormData) {
  return listen<FormDataEvent>(form, 'formdata', ({ formData }) => {
    const disabled = [...membersOf(form).elements].filter((control) => control.matches(':disabled'))
    const names = disabled.map((control) => control.getAttribute('name'))
    const missing = new Set(names.filter((name) => name && !formData.has(name)))
    if (!missing.size) return
    // In the order of the submit, by which some servers group the fields of a row.
    const now = [...formData]
    const kept = [...submitted].flatMap((entry) => {
      const at = now.findIndex(([name]) => name === entry[0])
      return missing.has(entry[0]) ? [entry] : at < 0 ? [] : now.splice(at, 1)
    })
    replaceEntries(formData, [...kept, ...now])
  })
}

/** Returns whether the event was dispatched. If nobody cancels it, the browser sends the form. */
function dispatch(form: HTMLFormElement, pressed: Submitter | null, submitted: FormData): boolean {
  // The button may have left since it was pressed.
  const submitter = pressed?.form === form ? pressed : null
  const init = { bubbles: true, cancelable: true, submitter }
  const event = new (windowOf(form).SubmitEvent)('submit', init)
  forwarded.add(event)

  let isHeard = false
  const stops = [captureSubmits(form, () => (isHeard = true)), keepDisabledFields(form, submitted)]
  const isCancelled = !membersOf(form).dispatchEvent(event)
  if (isHeard && !isCancelled) send(form, submitter, new FormData(form, submitter))
  stops.forEach((stop) => stop())
  return isHeard || isCancelled
}

/** Resolves once the page's listeners have had the submit. */
export async function forward(...submit: Parameters<typeof dispatch>): Promise<void> {
  if (dispatch(...submit)) return
  // Firefox drops a submit event that is dispatched during the form's real one.
  await nextTask()
  dispatch(...submit)
}
