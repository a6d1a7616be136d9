import { asListedCall } from '../call/fresh-look.js'
import { errorResult } from '../call/results.js'
import { followedScreen } from '../page/screen.js'
import { addClient, checkLazyTools, hasLazyTools } from '../page/lazy-tools.js'
import { errorText } from '../values/errors.js'
import { notify } from '../values/notify.js'
import { Refusal } from '../values/refusal.js'
import type { ListedTool } from './listing.js'
import { findOwnTool, watchPage } from './page.js'
import { directTarget, listTargets, type Target } from './targets.js'

/** Of the names that the refusal of an unknown one lists. */
const MAX_NAMES = 40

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

type Bound = ListedTool & { [CALL]?: Target['call'] }

/** A listed tool needs no fresh look while it is as it was listed. */
function bind({ tool, call, hasOtherValues }: Target): Bound {
  const value: Target['call'] = (...given) =>
    hasOtherValues?.() ? call(...given) : asListedCall(() => call(...given))
  return Object.defineProperty(tool, CALL, { value })
}

const refuse = (reason: string) => errorResult(new Refusal(reason))

function describeNames(targets: Target[]): string {
  const names = [...new Set(targets.map(({ tool }) => tool.name))]
  if (!names.length) return 'There are no tools.'
  const more = names.length > MAX_NAMES ? `, and ${names.length - MAX_NAMES} more` : ''
  return `The tools are: ${names.slice(0, MAX_NAMES).join(', ')}${more}.`
}

async function callByName(name: string, args: unknown, signal: AbortSignal | undefined) {
  followedScreen()?.refresh()
  // At once where that is possible, so that the call is for the page as it is now.
  const own = globalThis.document && !hasLazyTools() && findOwnTool(name)
  if (own) return directTarget(own).call(args, signal)

  const targets = await listTargets()
  const [target, namesake] = targets.filter(({ tool }) => tool.name === name)
  if (!target) return refuse(`there is no tool named "${name}". ${describeNames(targets)}`)
  if (namesake && target.document !== document) {
    return refuse(`several frames have a tool named "${name}".`)
  }
  return target.call(args, signal)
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
      const targets = await listTargets()
      const now = targets.flatMap((each) => [
        JSON.stringify(each.tool),
        each.document,
        each.subject,
      ])
      const isSame = now.length === told?.length && now.every((part, at) => part === told![at])
      told = now
      if (!isSame && !isStopped) void notify(listener, targets.map(bind))
    }
    isListing = false
  }

  const watch = watchPage(refresh)
  return () => {
    isStopped = true
    watch.stop()
  }
}

/**
 * Lists and calls the page's tools as an agent would, with or without a host.
 * @example await createClient().callTool('add_todo', { text: 'Milk' })
 */
export function createClient(): Client {
  if (globalThis.document) addClient()
  void checkLazyTools()
  return { listTools: async () => (await listTargets()).map(bind), callTool, subscribe }
}
