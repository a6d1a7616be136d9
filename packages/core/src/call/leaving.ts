// Answers the open calls of a page that starts to load another one. A later answer would be lost.
import { onDeparture, watchDepartures, type Departure } from '../host/departure.js'
import { openCalls, type PageCall } from '../page/calls.js'
import { PAGE_LEFT, Refusal } from '../values/refusal.js'

/** A tool that is offered in a frame leaves with that frame. */
const agentsCalls = () =>
  [...openCalls()].filter(
    ({ source, options }) => source === 'agent' && (options.document ?? document) === document,
  )

function end(call: PageCall) {
  call.interrupt(new Refusal(PAGE_LEFT))
  call.hurry()
}

function answerOpenCalls({ isByPage }: Departure) {
  for (const call of agentsCalls()) {
    // An action that has itself led away may be about to return.
    if (call.hasStarted && isByPage) call.hurry()
    else end(call)
  }
}

/** A call that came too late for an answer would otherwise run after Back. */
function endLateCalls() {
  for (const call of agentsCalls()) if (!call.hasStarted) end(call)
}

/** Call this as an agent's call arrives. A second call adds nothing. */
export function answerCallsOnLeaving(): void {
  watchDepartures()
  onDeparture(answerOpenCalls)
  globalThis.addEventListener?.('pagehide', endLateCalls)
}
