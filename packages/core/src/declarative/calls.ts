// The declarative engine's side of a call. The browser checks and fills, and takes an answer only inside
// a submit event.
import { defer } from '../values/deferred.js'
import { Refusal } from '../values/refusal.js'
import { refuseOutright } from '../page/observers.js'
import type { Host } from '../host/host.js'
import { nextTask } from '../host/task.js'
import { defaultButton, isCancel, type Submitter } from '../forms/buttons.js'
import type { SubmitRouter } from '../forms/submit-router.js'
import { listen, membersOf } from '../forms/dom.js'
import { captureSubmits } from '../forms/submit-events.js'
import type { FieldIssue } from '../forms/field-error.js'
import { Rejection } from '../forms/fill/rejection.js'
import { validates, violationsIn } from '../forms/fields/validity.js'
import type { AnyFormOptions } from '../forms/types.js'
import { asRefusal, REPLACED, type PendingCall } from '../forms/pending-call.js'
import { relayCheckables } from './checkables.js'
import { keepContents } from './kept-contents.js'
import type { BrowserList } from './browser-list.js'
import { roundedIn } from './rounding.js'

export interface BrowserCalls {
  onActivated(): void
  /** The options have changed. */
  update(): void
  stop(): void
}

/** A call that the browser has begun. */
interface BrowserCall {
  signal: AbortSignal
  /** Promises the answer inside `event`. */
  respond(event: SubmitEvent): void
  answer(answer: Promise<unknown>): void
}

/** Submits the form so that only `listener` hears of it, whatever its fields hold. */
function submitUnseen(form: HTMLFormElement, listener: (event: SubmitEvent) => void) {
  const { noValidate, toggleAttribute, requestSubmit } = membersOf(form)
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault()
    event.stopImmediatePropagation()
    if (event.agentInvoked) listener(event)
  }
  const stop = captureSubmits(form, onSubmit)
  toggleAttribute('novalidate', true)
  requestSubmit()
  toggleAttribute('novalidate', noValidate)
  stop()
}

export function answerBrowser(
  router: SubmitRouter,
  owner: { options: AnyFormOptions },
  host: Host,
  list: BrowserList,
  name: string,
): BrowserCalls {
  const { form } = router
  const events = host as EventTarget
  const isActive = () => membersOf(form).matches(':tool-form-active')
  const kept = keepContents(form)
  const stopRelay = relayCheckables(form)
  /** The call that waits for the person. */
  let waiting: BrowserCall | undefined

  function refuse(issues: FieldIssue[]) {
    return refuseOutright(name, new FormData(form), asRefusal(new Rejection(issues)))
  }

  function begin(): BrowserCall {
    const cancellation = new AbortController()
    const answered = defer<unknown>()
    const stop = listen<ToolActivatedEvent>(events, 'toolcancel', ({ toolName }) => {
      // While the form is still active, the event is about a call that this one replaced.
      if (toolName === name && !(waiting === call && isActive())) cancellation.abort()
    })
    void answered.promise.then(stop)

    const call: BrowserCall = {
      signal: cancellation.signal,
      answer: answered.resolve,
      respond(event) {
        if (waiting === call) waiting = undefined
        const release = list.quarantine(name)
        event.respondWith(answered.promise.finally(release))
      },
    }
    return call
  }

  /** The browser ends a wait after these events, and says nothing. */
  function watchWait(pending: PendingCall) {
    const recheck = async () => {
      await nextTask()
      if (!isActive()) pending.fail(new Refusal('the form was reset, invalid or changed.'))
    }
    const stops = [
      listen(form, 'reset', recheck, true),
      listen(form, 'invalid', recheck, true),
      listen(events, 'toolchange', recheck),
    ]
    return () => stops.forEach((stop) => stop())
  }

  function awaitPerson() {
    const call = begin()
    waiting = call
    router.pending?.fail(new Refusal(REPLACED))
    let stopWatching: (() => void) | undefined

    /** The call has ended without a submit, so it takes one to tell the agent why. */
    function dismiss() {
      if (waiting !== call) return
      if (isActive()) submitUnseen(form, call.respond)
      waiting = undefined
    }

    function lead(pending: PendingCall) {
      // At once, since the form may be about to leave the page.
      pending.signal.addEventListener('abort', dismiss)
      const rounded = roundedIn(form)
      if (rounded.length) throw new Rejection(rounded)
      stopWatching = watchWait(pending)
      pending.advance('waiting')
    }

    function onEnd() {
      stopWatching?.()
      dismiss()
    }
    call.answer(
      router.sendPending(
        { input: new FormData(form), source: 'agent', signal: call.signal, onEnd },
        lead,
      ),
    )
  }

  router.intercept = (event, route) => {
    // The scripted engine serves the client, and marks its submits too.
    if (!event.agentInvoked || !event.isTrusted) return route()
    if (waiting && router.pending) {
      waiting.respond(event)
      return route()
    }

    const call = begin()
    call.respond(event)
    router.pending?.fail(new Refusal(REPLACED))
    let submitter = event.submitter as Submitter | null
    const issues = roundedIn(form)
    // The browser presses the first button, even one that cancels, and may so skip validation.
    if (isCancel(form, submitter)) {
      submitter = defaultButton(form) ?? null
      if (validates(form)) issues.push(...violationsIn(form))
    }
    if (issues.length) return call.answer(Promise.resolve(refuse(issues)))
    call.answer(router.sendSubmit(submitter, 'agent', call.signal))
    void kept.restore()
  }

  return {
    onActivated() {
      if (isActive()) {
        awaitPerson()
        return void kept.restore()
      }
      // The browser has told the agent already. This is for those who observe calls.
      const issues = violationsIn(form)
      if (issues.length) refuse(issues)
    },
    update: () => kept.setKeeping(!!owner.options.unavailable),
    stop() {
      kept.setKeeping(false)
      stopRelay()
      router.intercept = undefined
    },
  }
}
