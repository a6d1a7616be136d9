import { errorText, notify } from '../call/errors.js'
import { Refusal } from '../call/outcome.js'
import { errorResult } from '../call/results.js'
import { dormantTools, wakeTools } from '../tool/dormant.js'
import type { ListedTool } from './listing.js'
import { findDirectOffer, listOffers, type Offer } from './offers.js'
import { watchPage } from './page.js'

/** Every method works when detached from the object. */
export interface Client {
  /** The tools that an agent would see now, sorted by name. */
  listTools: () => Promise<ListedTool[]>
  /**
   * Resolves to the agent's answer once the page has settled. It never rejects: each failure is an
   * error result, which says whether the action ran.
   *
   * A name calls the tool that has it now. A tool from `listTools` is refused if it has left, or
   * acts on something else, since then. Pass that for a call that a model chose from the list.
   */
  callTool: (
    tool: string | ListedTool,
    args?: unknown,
    options?: { signal?: AbortSignal | undefined },
  ) => Promise<unknown>
  /** Calls `listener` with the tools after they change. Returns the function that unsubscribes. */
  subscribe: (listener: (tools: ListedTool[]) => void) => () => void
}

/** A key, and not a WeakMap, so that it is found through Vue's and Svelte's proxies. */
const CALL = Symbol('call')

type Bound = ListedTool & { [CALL]?: Offer['call'] }

const bind = ({ tool, call }: Offer): Bound => Object.defineProperty(tool, CALL, { value: call })

const refuse = (reason: string) => errorResult(new Refusal(reason))

async function callByName(name: string, args: unknown, signal: AbortSignal | undefined) {
  // At once where that is possible, so that the call is for the page as it is now.
  const direct = dormantTools.size ? undefined : findDirectOffer(name)
  if (direct) return direct.call(args, signal)

  const offers = await listOffers()
  const [offer, namesake] = offers.filter(({ tool }) => tool.name === name)
  if (!offer) {
    const names = [...new Set(offers.map(({ tool }) => tool.name))].join(', ')
    const others = names ? `The tools are: ${names}.` : 'There are no tools.'
    return refuse(`there is no tool named "${name}". ${others}`)
  }
  if (namesake && offer.home !== document) {
    return refuse(`several frames have a tool named "${name}".`)
  }
  return offer.call(args, signal)
}

const callTool: Client['callTool'] = async (tool, given, options) => {
  let args: unknown
  try {
    // As a browser hands them over: plain JSON, which the caller can no longer change.
    args = JSON.parse(JSON.stringify(given ?? {}))
  } catch (error) {
    return refuse(`the arguments are not JSON: ${errorText(error)}`)
  }
  if (typeof tool === 'string') return callByName(tool, args, options?.signal)
  const call = (tool as Bound | undefined)?.[CALL]
  return call
    ? call(args, options?.signal)
    : refuse('callTool needs a name, or a tool from listTools that has not been copied.')
}

const subscribe: Client['subscribe'] = (listener) => {
  // A server would keep it for every later request.
  if (!globalThis.document) return () => {}
  let told: unknown[] | undefined
  let isListing = false
  let isStale = false
  let isStopped = false

  /** One listing at a time, however many changes arrive. */
  async function refresh() {
    isStale = true
    if (isListing) return
    isListing = true
    // So that the changes of one render are told together.
    await Promise.resolve()
    while (isStale && !isStopped) {
      isStale = false
      const offers = await listOffers()
      const now = offers.flatMap(({ tool, home, subject }) => [JSON.stringify(tool), home, subject])
      const isSame = now.length === told?.length && now.every((part, at) => part === told![at])
      told = now
      if (!isSame && !isStopped) void notify(listener, offers.map(bind))
    }
    isListing = false
  }

  const watch = watchPage(refresh)
  return () => {
    isStopped = true
    watch.stop()
  }
}

/** Lists and calls the page's tools as an agent would, with or without a host. */
export function createClient(): Client {
  if (globalThis.document) void wakeTools()
  return { listTools: async () => (await listOffers()).map(bind), callTool, subscribe }
}
