// Without a pin, a write needs a fresh look. Once the page has moved under a tool (page/moves.ts), an
// agent's next write is refused, and the refusal shows the page.
import { currentAddress } from '../dom/address.js'
import type { CallHooks, Outcome, PageCall } from '../page/calls.js'
import { tick } from '../page/clock.js'
import { pageMiddleware } from '../page/middleware.js'
import {
  markLastLook,
  noteAnswer,
  noteLook,
  noteUnreadAnswer,
  overtakeOpenCalls,
} from '../page/moves.js'
import { startedTools } from '../page/tools.js'
import { clip } from '../values/errors.js'
import { Refusal } from '../values/refusal.js'
import type { Callable } from './call.js'

const MOVED =
  'the page has moved on since you last looked, so this may now act on something else. If you mean what the page shows now, call it again.'

const BEING_REPLACED = 'the next page is still loading in its place. List the tools again.'

const MAX_TITLE = 200

export interface FreshLook extends CallHooks {
  /** The answer is to show the page, which must settle first. */
  showsPage(outcome: Outcome): boolean
  /** Throws if the page has moved under the call. */
  check(): void
}

let isListed = false

/** For a caller that knows by itself what the tool acted on when it was listed. `send` must not wait. */
export function asListedCall<Answer>(send: () => Answer): Answer {
  isListed = true
  try {
    return send()
  } finally {
    isListed = false
  }
}

/** What a refusal says of the page. Nothing where this caller may have no right to know. */
async function describePage({ options }: PageCall, signal: AbortSignal) {
  // Another origin may be the caller.
  if (options.exposedTo?.length) return
  const reader = [...startedTools()].findLast((tool) => tool.summarize)
  if (reader) return reader.summarize!(signal)
  if (pageMiddleware().length) return
  return JSON.stringify({ page: { url: currentAddress(), title: clip(document.title, MAX_TITLE) } })
}

/** Call this as an agent's call arrives. */
export function requireFreshLook(call: PageCall, tool: Callable): FreshLook {
  const hasMoved = markLastLook(tool)
  const isWrite = !tool.options.annotations?.readOnlyHint
  const isExempt = isListed || !!tool.pin || !isWrite
  // A call that this one makes in turn was not listed.
  isListed = false
  const arrival = tick()
  let isShown = false

  const showsPage = ({ error }: Outcome) => error instanceof Refusal && error.reason === MOVED

  return {
    showsPage,
    check() {
      if (!isExempt && hasMoved()) throw new Refusal(MOVED)
      if ((isWrite || tool.pin) && tool.mayActOnOldPage()) throw new Refusal(BEING_REPLACED)
    },
    async beforeAnswer(outcome, signal) {
      isShown = showsPage(outcome) || (!!tool.summarize && outcome.outcome === 'ok')
      if (!showsPage(outcome)) return
      const page = await describePage(call, signal)
      if (page) call.addNote(page)
    },
    onAnswered(isRead) {
      if (!isRead) return noteUnreadAnswer(arrival)
      if (!isShown) return noteAnswer(arrival)
      overtakeOpenCalls()
      noteLook()
    },
  }
}
