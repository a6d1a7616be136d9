// `execute` is the form's default action. It runs where the browser would have sent the form: after
// all of the page's listeners, with the data as they left it, and not at all if one has cancelled.
import { inDevelopment } from '../../dev/mode.js'
import { nextTask } from '../../host/task.js'
import { dialogAround, isCancel, methodOf, type Submitter } from './buttons.js'
import { afterListeners, captureSubmits, submitterOf, swallow } from './events.js'
import { forward, isForwarded } from './forward.js'
import { watchSending } from './sending.js'
import type { AnyFormOptions } from '../types.js'

export interface Submit {
  data: FormData
  submitter: Submitter | null
  /** Only with `ownsSubmit`. */
  forwardSubmit?: () => Promise<void>
  /** The last `forwardSubmit()`, which must reach the page before the form is reset. */
  forwarding?: Promise<void>
}

export type Action = (submit: Submit) => void

export interface DefaultActionOwner {
  readonly options: AnyFormOptions
  /**
   * A submit begins, and the page has yet to hear it. Returns what to do where the browser would send
   * the form, or nothing to leave this submit alone. There is no event if it was stopped before us.
   */
  beginSubmit(event?: SubmitEvent): Action | undefined
}

/** Returns the function that gives the form's submits back to the browser. */
export function replaceDefaultAction(form: HTMLFormElement, owner: DefaultActionOwner): () => void {
  /** The submit that has not led to the action. If the page has cancelled it, it may yet send the form. */
  let unfinished: Event | undefined
  /** `forwardSubmit()` is having the browser send the form. */
  let isForwarding = false

  function own(action: Action, submitter: Submitter | null) {
    const data = new FormData(form, submitter)
    const forwardSubmit = () => (submit.forwarding = forward(form, submitter, data))
    const submit: Submit = { data, submitter, forwardSubmit }
    action(submit)
  }

  async function follow(event: SubmitEvent, action: Action) {
    const submitter = submitterOf(event)
    function run() {
      if (unfinished !== event || event.defaultPrevented) return
      unfinished = undefined
      event.preventDefault()
      // A listener may have taken the button away.
      action({ data: new FormData(form, submitter?.form === form ? submitter : null), submitter })
    }

    unfinished = event
    const giveUp = afterListeners(event, run)
    await nextTask()
    // Firefox runs tasks while a listener waits in `confirm()`.
    if (event.eventPhase) return
    giveUp()
    // Such a form closes its dialog, so there is no navigation to catch.
    if (methodOf(form, submitter) === 'dialog' && dialogAround(form)) run()
    inDevelopment((advice) => {
      const isSkipped = () => unfinished === event && event.defaultPrevented
      advice.adviseOnCancelledSubmit(form, owner.options.name, isSkipped)
    })
  }

  const stopListening = captureSubmits(form, (event) => {
    unfinished = undefined
    isForwarding = isForwarded(event)
    if (isForwarding) return
    const action = owner.beginSubmit(event)
    const { ownsSubmit } = owner.options
    if (!action) return
    if (isCancel(form, submitterOf(event))) {
      // The browser closes the dialog.
      if (ownsSubmit) event.stopImmediatePropagation()
    } else if (ownsSubmit) {
      swallow(event)
      own(action, submitterOf(event))
    } else void follow(event, action)
  })

  // The page has stopped the event where nothing can follow it. Or it has cancelled the event to
  // validate, and now calls `form.submit()`, as Vuetify does. Any other `form.submit()` goes ahead.
  const stopWatching = watchSending(form, ({ data, submitter, cancel }) => {
    const action = (unfinished || (submitter && !isForwarding)) && owner.beginSubmit()
    unfinished = undefined
    isForwarding = false
    if (!action) return
    cancel()
    if (owner.options.ownsSubmit) own(action, submitter)
    else action({ data, submitter })
  })

  return () => {
    stopListening()
    stopWatching()
  }
}
