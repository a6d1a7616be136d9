// What the client can call: each tool, tied to what it acted on when it was listed.
import { createSettling } from '../call/settling.js'
import { callWatcherFor } from '../page/call-watcher.js'
import { refuseOutright } from '../page/observers.js'
import { addClient, checkLazyTools } from '../page/lazy-tools.js'
import { isOnOffer, startedTools, type PageTool } from '../page/tools.js'
import { findName } from '../registry/names.js'
import { GONE, OTHER_SUBJECT, otherSubject, Refusal, unavailableReason } from '../values/refusal.js'
import type { HostedTool } from './connection.js'
import { callThroughHost } from './hosted-call.js'
import { toListed, type ListedTool } from './listing.js'
import { findOwnTool, hostedTools, ownerOf } from './page.js'

export interface Target {
  tool: ListedTool
  document: Document
  /** The same value for as long as a tool of the SDK acts on the same thing. */
  subject: unknown
  /** A form's subject may stay the same while the page fills it with another record. */
  hasOtherValues?: (() => boolean) | undefined
  /** Never rejects. */
  call(args: unknown, signal: AbortSignal | undefined): Promise<unknown>
}

const STALE = `${GONE} List the tools again.`

/** A refusal that never reached the pipeline tells of a page that is loading, as one that did. */
async function withPageBlock(owner: PageTool, answer: unknown, signal: AbortSignal | undefined) {
  const finish = !signal?.aborted && callWatcherFor(owner.options)?.watch({ state: 'queued' })
  if (!finish) return answer
  const settling = createSettling(owner.options.name, () => {})
  signal?.addEventListener('abort', settling.cutShort)
  const isSettled = await settling.wait()
  signal?.removeEventListener('abort', settling.cutShort)
  return finish(answer, isSettled ? 'refused' : 'cancelled')
}

/** The SDK's tools are called directly, so no host can lose an answer or a cancellation. */
export function directTarget(owner: PageTool): Target {
  const { subject } = owner
  const { name, unavailable } = owner.options
  return {
    tool: toListed({ ...owner.published!, unavailable: unavailableReason(unavailable) }),
    document: owner.document!,
    subject,
    hasOtherValues: subject.actsOn == null ? owner.markValues?.() : undefined,
    async call(args, signal) {
      if (isOnOffer(owner) && owner.subject === subject) return owner.callAsAgent(args, signal)
      // An app may mount its page afresh for each record.
      const successor = findOwnTool(name, owner.document)
      const reason = isOnOffer(owner) ? OTHER_SUBJECT : STALE
      const isOnOtherRecord = successor?.pin && successor.subject.pinned !== subject.pinned
      const refusal = new Refusal(isOnOtherRecord ? otherSubject(successor) : reason)
      return withPageBlock(owner, refuseOutright(name, args, refusal), signal)
    },
  }
}

/** The host lists the SDK's own tools too, and for a moment those that have just left. */
function isForeign(hosted: HostedTool): boolean {
  return (
    !ownerOf(hosted) && !findName(hosted.document ?? document, hosted.tool.name)?.isRegistered()
  )
}

/** Another script's tool does not say what it acts on, so it is known by its words. */
const subjectOf = ({ tool }: HostedTool) => JSON.stringify([tool.title, tool.description])

function hostedTarget(listed: HostedTool): Target {
  const { name, annotations } = listed.tool
  const home = listed.document ?? document
  const subject = subjectOf(listed)

  async function findAgain() {
    const now = (await hostedTools()).find(
      (hosted) => hosted.tool.name === name && hosted.document === listed.document,
    )
    if (!now || !isForeign(now)) throw new Refusal(STALE)
    if (subjectOf(now) !== subject) throw new Refusal(OTHER_SUBJECT)
    return now
  }

  const foreign = { name, home, isQueued: !annotations?.readOnlyHint, findAgain }
  return {
    tool: listed.tool,
    document: home,
    subject,
    call: (args, signal) => callThroughHost(foreign, args, signal),
  }
}

/** Sorted by name. Of two with one name, that of the page's own document comes first. */
export async function listTargets(): Promise<Target[]> {
  if (!globalThis.document) return []
  addClient()
  await checkLazyTools()
  const foreign = (await hostedTools()).filter(isForeign)
  const own = [...startedTools()].filter(isOnOffer)
  return [...own.map(directTarget), ...foreign.map(hostedTarget)].sort((a, b) => {
    if (a.tool.name !== b.tool.name) return a.tool.name < b.tool.name ? -1 : 1
    return Number(b.document === document) - Number(a.document === document)
  })
}
