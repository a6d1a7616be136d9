// The side of the page that leaves. Chromium has the next page answer a call only if the call is
// still open, and if the load began in the call's own chain of tasks. Any other open call would
// never be answered, so each is answered here, while that is still possible.
import { OPENINGS } from '../call/outcome.js'
import { errorResult, isResponse, successResult } from '../call/results.js'
import { DEPARTURE_LIMIT_MS, isDeparting, onDeparture, type Departure } from '../host/departure.js'
import { nextTask } from '../host/task.js'
import { afterDueTimers } from '../host/timers.js'
import { onAgentCall, type CallHooks, type Outcome, type PageCall } from '../page/calls.js'
import type { WebMCPToolResponse } from '../types/call.js'
import { defer, type Deferred } from '../values/deferred.js'
import { PAGE_LEFT, Refusal } from '../values/refusal.js'
import { changedFieldsOf } from './changed-fields.js'
import { handOver } from './hand-over.js'

const NO_PAGE = `it began to load a page, and none has come in ${DEPARTURE_LIMIT_MS / 1000} seconds. The reply may have been a download or empty, or the server is slow.`
const CANNOT_WAIT = 'it is loading a page that cannot answer this call. Read that page.'

/** A call whose action has started. */
interface Started {
  call: PageCall
  /** The person has since clicked or typed, so a load may be theirs. */
  isDisturbed?: boolean
  departure?: Departure
  /** Resolves to the reason why no page will answer. */
  givenUp: Deferred<string>
}

/** The tool's own result says nothing of what the server made of the load, but may hold more. */
function inDoubt({ answer }: Outcome, reason: string): Outcome {
  const error = new Error(OPENINGS.threw + reason)
  const own = isResponse(answer) ? answer : (successResult(answer, 'mcp') as WebMCPToolResponse)
  const content = [...errorResult(error).content, ...own.content]
  return { outcome: 'failed', ran: true, error, answer: { content, isError: true } }
}

function giveUp({ call, givenUp }: Started, reason: string) {
  givenUp.resolve(reason)
  call.interrupt(new Refusal(reason))
}

function sentFields({ form }: Departure): string[] {
  if (!form) return []
  // Through the prototype, since a field may have the name `elements`.
  const fields = Reflect.get(HTMLFormElement.prototype, 'elements', form)
  return [...new Set([...fields].flatMap((field) => field.getAttribute('name') ?? []))]
}

async function hold(started: Started, departure: Departure) {
  const { call } = started
  const { origin, pathname } = new URL(departure.navigation!.destination.url)
  if (origin !== location.origin) {
    // An action that has just assigned to `location` gets the time to return its result.
    if (call.state === 'running') await nextTask()
    return giveUp(started, `it leads to ${origin}, whose page cannot say how that ends.`)
  }
  // Also if this call gets no answer from there: `read_page` can then tell it.
  handOver({
    tool: call.name,
    fields: sentFields(departure),
    changed: changedFieldsOf(call),
    path: call.name === 'open_link' ? pathname : undefined,
  })
  if (call.isStartedByPerson) return giveUp(started, CANNOT_WAIT)
  departure.signal.addEventListener('abort', async () => {
    // The call may go on to another load, which takes the place of this one.
    await nextTask()
    if (started.departure === departure) giveUp(started, NO_PAGE)
  })
}

/** `onWrite` runs as the action of a call that is not read-only starts. Returns the function that stops. */
export function holdCalls(onWrite: () => void): () => void {
  const open = new Set<Started>()

  function onPress({ isTrusted }: Event) {
    if (isTrusted) for (const started of open) started.isDisturbed = true
  }

  function watchPresses(method: 'addEventListener' | 'removeEventListener') {
    for (const type of ['click', 'keydown']) window[method](type, onPress, true)
  }

  function depart(departure: Departure) {
    handOver()
    for (const started of open) {
      const hasLed = departure.isByPage && open.size === 1 && !started.isDisturbed
      // call/leaving.ts answers a call that the person has left. Its result, if it has one, is true.
      if (!departure.isByPage && !started.departure) continue
      started.departure = departure
      if (hasLed) void hold(started, departure)
      else giveUp(started, PAGE_LEFT)
    }
  }

  function follow(call: PageCall): CallHooks | void {
    if ((call.options.document ?? document) !== document) return
    // It would act on a page that is about to go, and its answer would be lost.
    if (isDeparting()) {
      call.interrupt(new Refusal(PAGE_LEFT))
      return call.hurry()
    }
    const started: Started = { call, givenUp: defer() }
    return {
      onStart() {
        if (!call.options.annotations?.readOnlyHint) onWrite()
        open.add(started)
        watchPresses('addEventListener')
      },
      async beforeAnswer(outcome) {
        if (outcome.outcome !== 'ok' || !open.has(started)) return
        // A form that is submitted starts its load in a later task.
        if (globalThis.navigation && !isDeparting()) await afterDueTimers()
        if (started.departure) return inDoubt(outcome, await started.givenUp.promise)
      },
      onAnswered() {
        open.delete(started)
        if (!open.size) watchPresses('removeEventListener')
      },
    }
  }

  const stops = [onAgentCall(follow), onDeparture(depart)]
  return () => stops.forEach((stop) => stop())
}
