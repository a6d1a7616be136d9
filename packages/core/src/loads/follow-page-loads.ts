// Lets the next page answer a call that leads to it. `offerForms`, `offerLinks` and `describePage`
// each start this.
import { createSettling } from '../call/settling.js'
import { arrivalAnswer, setArrivalAnswer } from '../page/arrival.js'
import { preloadTools } from '../page/tools.js'
import { answerPageLoad } from './answer-page-load.js'
import { holdCalls } from './held-calls.js'
import type { PageLoadOptions } from './types.js'

let users = 0
let stopHolding: (() => void) | undefined

const forgetArrival = () => setArrivalAnswer(undefined)

/** The block has then been read. `createPageAgent` takes its removal for the sign that tools are there. */
async function removeBlockOnceSettled() {
  if (document.readyState !== 'complete') {
    await new Promise((resolve) => addEventListener('load', resolve, { once: true }))
  }
  await createSettling('the page', preloadTools).wait()
  document.getElementById('webmcp-answer')?.remove()
}

/** Returns the function that stops. It does nothing on a server. */
export function followPageLoads(options?: PageLoadOptions): () => void {
  if (!globalThis.document) return () => {}
  answerPageLoad(options)
  if (!users++) {
    // `read_page` would go on to tell of the load after the agent's next write.
    stopHolding = holdCalls(forgetArrival)
    if (arrivalAnswer()) {
      void removeBlockOnceSettled()
      // If the page is shown again, it was Back that led to it.
      addEventListener('pagehide', forgetArrival)
    }
  }
  let isStopped = false
  return () => {
    if (!isStopped && !--users) stopHolding?.()
    isStopped = true
  }
}
