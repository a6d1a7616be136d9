// The next page's side of a call that crosses a page load. Chromium answers such a call with the
// JSON-LD blocks that the page has once it is parsed. A chunk would come too late for that, so the
// lazy entries ship this file, and all that it imports, to every visitor.
import { addAddressReader } from '../dom/address.js'
import { setArrivalAnswer } from '../page/arrival.js'
import { handedOver, handOver, type HandOver } from './hand-over.js'
import { readArrival } from './read-arrival.js'
import type { PageLoadOptions } from './types.js'

/** What all the features that have started were given. */
const selected: PageLoadOptions = {}
let hasLooked = false
let call: HandOver | undefined
let block: HTMLScriptElement | undefined

function writeAnswer() {
  const arrival = readArrival(call!, selected)
  const { verdict, page, isError } = arrival
  const content = [verdict, JSON.stringify({ page })].map((text) => ({ type: 'text', text }))
  setArrivalAnswer(arrival)
  block!.text = JSON.stringify({ content, isError })
}

/** If an agent's call led to this page, adds the block that answers it. Call this as a feature starts. */
export function answerPageLoad(options?: PageLoadOptions): void {
  if (!hasLooked) {
    hasLooked = true
    call = handedOver()
    // After Back or a reload, this entry may still tell of the call that once led away from it.
    handOver()
  }
  // A feature that starts long after the load would tell of what the page has become since.
  if (!call || (block && document.readyState === 'complete')) return
  Object.assign(selected, options)
  if (options?.url) addAddressReader(options.url)

  if (!block) {
    block = document.createElement('script')
    block.type = 'application/ld+json'
    block.id = 'webmcp-answer'
    // Before the site's own blocks, so that the answer comes first in the agent's list.
    document.head.prepend(block)
  }
  if (document.readyState !== 'loading') writeAnswer()
  else document.addEventListener('readystatechange', writeAnswer, { once: true })
}
