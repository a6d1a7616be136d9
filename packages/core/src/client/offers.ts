// What the client offers: each tool, tied to what it acted on when it was listed.
import { GONE, OTHER_SUBJECT, Refusal } from '../call/outcome.js'
import { refuseOutright } from '../call/report.js'
import { findHost } from '../host/host.js'
import { isClaimed } from '../registry/names.js'
import { wakeTools } from '../tool/dormant.js'
import { startedTools, type Monitored } from '../tool/monitor.js'
import type { HostedTool } from './connection.js'
import { callThroughHost } from './hosted-call.js'
import { toListed, type ListedTool } from './listing.js'
import { holders, homeOf, hostedTools, isTwin } from './page.js'

export interface Offer {
  tool: ListedTool
  home: Document
  /** The same value for as long as a tool of the SDK acts on the same thing. */
  subject: unknown
  /** Never rejects. */
  call(args: unknown, signal: AbortSignal | undefined): Promise<unknown>
}

const STALE = `${GONE} List the tools again.`

const directTools = () => holders().filter((tool) => tool.callAsAgent)

/** The SDK's tools are called directly, so no host can lose an answer or a cancellation. */
function directOffer(owner: Monitored): Offer {
  const { subject } = owner
  const { name, unavailable } = owner.options
  const tool = toListed(owner.definition!)
  if (unavailable) {
    tool.unavailable = typeof unavailable === 'string' ? unavailable : 'it is unavailable for now.'
  }
  return {
    tool,
    home: homeOf(owner),
    subject,
    async call(args, signal) {
      if (!holders().includes(owner)) return refuseOutright(name, args, new Refusal(STALE))
      if (owner.subject !== subject) return refuseOutright(name, args, new Refusal(OTHER_SUBJECT))
      return owner.callAsAgent!(args, signal)
    },
  }
}

/** The tool of this name that the page's own document offers, if it is the SDK's. */
export function findDirectOffer(name: string): Offer | undefined {
  const owner = directTools().find(
    (tool) => tool.options.name === name && homeOf(tool) === document,
  )
  return owner && directOffer(owner)
}

/** The host lists the SDK's own tools too, and for a moment those that have just left. */
function isForeign(hosted: HostedTool, direct: Monitored[]): boolean {
  if (direct.some((tool) => isTwin(tool, hosted))) return false
  const host = findHost(hosted.document ?? document)
  if (!host || !isClaimed(host, hosted.tool.name)) return true
  // Unless the SDK's claim was refused, since another script has the name.
  return [...startedTools].some((tool) => isTwin(tool, hosted) && tool.getSnapshot().error)
}

/** Another script's tool does not say what it acts on, so it is known by its words. */
const subjectOf = ({ tool }: HostedTool) => JSON.stringify([tool.title, tool.description])

function hostedOffer(listed: HostedTool): Offer {
  const { name, annotations } = listed.tool
  const home = listed.document ?? document
  const subject = subjectOf(listed)

  async function findAgain() {
    const now = (await hostedTools()).find(
      (hosted) => hosted.tool.name === name && hosted.document === listed.document,
    )
    if (!now || !isForeign(now, directTools())) throw new Refusal(STALE)
    if (subjectOf(now) !== subject) throw new Refusal(OTHER_SUBJECT)
    return now
  }

  const target = { name, home, isQueued: !annotations?.readOnlyHint, findAgain }
  return {
    tool: listed.tool,
    home,
    subject,
    call: (args, signal) => callThroughHost(target, args, signal),
  }
}

/** Sorted by name. Of two with one name, that of the page's own document comes first. */
export async function listOffers(): Promise<Offer[]> {
  if (!globalThis.document) return []
  await wakeTools()
  const hosted = await hostedTools()
  const direct = directTools()
  const foreign = hosted.filter((tool) => isForeign(tool, direct))
  const offers = [...direct.map(directOffer), ...foreign.map(hostedOffer)]
  return offers.sort((a, b) => {
    if (a.tool.name !== b.tool.name) return a.tool.name < b.tool.name ? -1 : 1
    return Number(b.home === document) - Number(a.home === document)
  })
}
