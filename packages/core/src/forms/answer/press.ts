// Presses the button of a form as it is, and watches what the page does until it has finished.
import { isDeparting } from '../../host/departure.js'
import { sleep } from '../../host/timers.js'
import type { RequestWatch } from '../../requests/watch.js'
import { formatOf } from '../../values/format.js'
import type { AgentCall } from '../agent-call.js'
import { isUnusable } from '../submit/find-button.js'
import { judge } from './judge.js'
import { watchPage, type Seen } from './seen.js'

export interface Press {
  button: HTMLElement | null
  run(): void
  /** The watch whose requests the answer tells. By default it begins at the press. */
  requests?: RequestWatch | undefined
}

/** The next page answers in its place, if both pages follow page loads. */
const LOADING =
  'The form was submitted, and another page is loading. Read it to see what came of it.'

const POLL_MS = 25
const LIMIT_MS = 10_000

/** For how many milliseconds nothing more must happen, before the page counts as finished. */
function quietTime(seen: Seen, isBusy: boolean): number {
  // Kits show a field's error a moment after they know of it.
  const hasWritten = seen.requests.some(({ isWrite }) => isWrite)
  if (hasWritten || seen.isDeparting || seen.left || seen.dialog || seen.hasNewErrors) return 150
  if (isBusy) return 3000
  // The page may debounce its handler, or validate at length.
  return seen.requests.length || seen.announced.length || seen.newText ? 300 : 1000
}

/** Resolves to the result for the agent, or rejects with its failure. */
export async function pressAndAnswer(
  call: AgentCall,
  { button, run, requests }: Press,
): Promise<unknown> {
  const { tool, pending } = call
  const page = watchPage(tool, call.fill.names, requests)
  const waits = tool.followPage()
  const limit = performance.now() + LIMIT_MS
  const isBusy = () => !!button && (isUnusable(button) || !!button.closest('[aria-busy=true]'))

  call.release()
  const stopIntercepting = call.router.intercept((event) => {
    call.markAsAgents(event)
    // Any further submit is the person's own.
    stopIntercepting()
    return false
  })
  call.keep(stopIntercepting, page.stop)
  call.response = undefined
  run()
  if (pending.stage !== 'submitted') pending.advance('submitted')

  let last = ''
  let changedAt = 0
  for (;;) {
    if (call.response) return call.response
    pending.signal.throwIfAborted()
    await waits.settle()
    // What this page still shows, such as the errors of an earlier try, is no verdict.
    if (isDeparting()) return LOADING
    const seen = page.look()
    const now = performance.now()
    const summary = JSON.stringify(seen)
    if (summary !== last || page.isRequesting()) [last, changedAt] = [summary, now]
    const isOver = now > limit || now >= changedAt + quietTime(seen, isBusy())
    if (isOver && !call.response) {
      return judge(seen, { button, isPersons: pending.hasWaited, format: formatOf(tool.options) })
    }
    await sleep(POLL_MS)
  }
}
