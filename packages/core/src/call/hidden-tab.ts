// A hidden tab gets no animation frames. What a page has put off until one comes stays undone, and no
// wait would help, so the answer goes out at once and says so.
import { countFrameRequests } from '../dom/frames.js'
import type { CallHooks, PageCall } from '../page/calls.js'

const UNFINISHED =
  'The browser tab is hidden, and the page has put off some of its updates until it is shown. What it shows may be out of date.'

/** Counts from the first call that found the tab hidden, until the tab is shown. */
let requestsWhileHidden: (() => number) | undefined

export function hiddenTabHooks(call: PageCall): CallHooks[] {
  if (call.source !== 'agent' || globalThis.document?.visibilityState !== 'hidden') return []
  if (!requestsWhileHidden) {
    requestsWhileHidden = countFrameRequests()
    const forget = () => (requestsWhileHidden = undefined)
    document.addEventListener('visibilitychange', forget, { once: true })
  }
  // A read may tell of what an earlier call left undone. A write answers only for itself.
  const requests = call.options.annotations?.readOnlyHint
    ? requestsWhileHidden
    : countFrameRequests()
  return [
    {
      beforeAnswer({ ran }) {
        if (ran && requestsWhileHidden && requests() > 0) call.addNote(UNFINISHED)
      },
    },
  ]
}
