// An agent that has opened a link knows the page's address, whatever the person did before. So its
// next write needs no fresh look for that. See page/moves.ts.
import { onAgentCall, type CallHooks, type PageCall } from '../page/calls.js'
import { noteAddressTold } from '../page/moves.js'

/** The address that each call has led to, by the call's signal. */
const arrivals = /* @__PURE__ */ new WeakMap<AbortSignal, string>()

export function noteArrival(signal: AbortSignal): void {
  arrivals.set(signal, location.href)
}

function follow(call: PageCall): CallHooks | void {
  if (call.name !== 'open_link') return
  let told: string | undefined
  return {
    beforeAnswer({ outcome }) {
      if (outcome === 'ok') told = arrivals.get(call.signal)
    },
    onAnswered(isRead) {
      if (isRead && told) noteAddressTold(told)
    },
  }
}

/** Returns the function that stops. To start it twice changes nothing. */
export const countArrivalsAsLooks = (): (() => void) => onAgentCall(follow)
