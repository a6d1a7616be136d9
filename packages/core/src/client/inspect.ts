// What an inspector shows: the host's tools, and the SDK's tools that the host never hears of.
import { addClient, checkLazyTools } from '../page/lazy-tools.js'
import { isOnOffer, preloadTools } from '../page/tools.js'
import { startedTools, type PageTool } from '../page/tools.js'
import { isEnabled } from '../tool/enabled.js'
import { elementsOf } from '../tool/placement.js'
import type { CallTool } from '../types/call.js'
import type { HeldBack } from '../types/scope.js'
import type { ToolStatus } from '../types/store.js'
import { errorText } from '../values/errors.js'
import { unavailableReason } from '../values/refusal.js'
import type { HostedTool } from './connection.js'
import { followCalls, isAwaitingUser, type CallListeners } from './inspected-calls.js'
import { inspectForm, type InspectedForm } from './inspected-form.js'
import { hostedTools, ownerOf, watchPage } from './page.js'

export type { InspectedCall } from './inspected-calls.js'
export type { InspectedForm }

export interface InspectedTool {
  /** The same value for as long as the tool has the same owner. */
  key: unknown
  /** The same value for as long as the tool acts on the same thing. Only the SDK's tools have one. */
  subject?: unknown
  name: string
  description: string
  title?: string | undefined
  inputSchema?: object | undefined
  outputSchema?: object | undefined
  annotations?: object | undefined
  status: ToolStatus
  /** Why an agent does not see the tool. */
  reason?: string | undefined
  /** Set if the tool is enabled itself, but a scope is not, a modal one is in front, or it is out of reach. */
  heldBackBy?: HeldBack | undefined
  /** The elements that it follows after `followScreen()`, as they are now. */
  elements?: (() => Element[]) | undefined
  /** Why a tool that is on offer refuses calls. */
  unavailable?: string | undefined
  /**
   * Through the host where it can run tools, else locally. Rejects if the host fails the call. A call that is
   * cancelled before it can have run rejects with an `AbortError` that has `ran: false`.
   */
  call?: CallTool | undefined
  /** Set for a form that an agent has filled, and that waits for the person. */
  isAwaitingUser?: boolean | undefined
  /** For a form, its button and the fields that it does not offer, as they are now. */
  form?: (() => InspectedForm | undefined) | undefined
  /** Only `describePage`'s tool has this. It gives what that would, without a call or middleware. */
  readPage?: (() => object) | undefined
}

export interface InspectListeners extends CallListeners {
  /** The list may have changed. */
  onChange: () => void
}

export interface Inspection {
  list: () => Promise<InspectedTool[]>
  stop: () => void
}

const HELD_BACK = {
  scope: 'A scope around it is disabled.',
  modal: 'A modal scope is in front of it. It returns when that leaves.',
  missing: 'Its element is not on the page.',
  hidden: 'Its element is not rendered.',
  inert: 'Its element is inert.',
  'aria-hidden': 'Its element is hidden from assistive technology.',
  covered: 'Its element is behind a modal dialog.',
}

function reasonOf(tool: PageTool): string | undefined {
  const { status, error, isSupported } = tool.getSnapshot()
  const heldBackBy = tool.heldBackBy()
  if (error) return errorText(error)
  if (heldBackBy) return HELD_BACK[heldBackBy]
  if (status === 'pending') return 'The browser has not accepted it yet.'
  if (status === 'registered') return
  if (!isEnabled(tool.options)) return 'Its enabled option is false.'
  if (tool.name && tool.name.holder() !== tool) {
    return 'A newer owner holds this name. This one returns when it leaves.'
  }
  return isSupported ? undefined : 'This page has no WebMCP host.'
}

/** Follows the tools and calls of the page, until `stop()`. */
export function inspect({ onChange, ...listeners }: InspectListeners): Inspection {
  const calls = followCalls(listeners)
  const watch = watchPage(onChange)
  /** Tells apart the tools of one name in several frames. */
  const frames = new WeakMap<Document, number>()
  let frameCount = 0

  function fromHost(hosted: HostedTool): InspectedTool {
    const { tool, document: home = document } = hosted
    if (home !== document && !frames.has(home)) frames.set(home, ++frameCount)
    const key = home === document ? tool.name : `${tool.name} in frame ${frames.get(home)}`
    return { ...tool, key, status: 'registered', call: calls.through(hosted, key) }
  }

  function fromSdk(tool: PageTool, hosted: HostedTool | undefined): InspectedTool {
    const { name, description, unavailable } = tool.options
    const { status, isRegistered, isSupported } = tool.getSnapshot()
    const isCallable = isRegistered || (!isSupported && !!tool.name)
    return {
      ...hosted?.tool,
      ...tool.published,
      key: tool,
      subject: tool.subject,
      name: String(name),
      description: String(description ?? ''),
      status,
      reason: reasonOf(tool),
      heldBackBy: tool.heldBackBy(),
      readPage: tool.readPage,
      isAwaitingUser: isAwaitingUser(tool),
      form: () => inspectForm(tool),
      elements: () => elementsOf(tool.options, tool.ownElement) ?? [],
      unavailable: isOnOffer(tool) ? unavailableReason(unavailable) : undefined,
      call: hosted ? calls.through(hosted, tool) : isCallable ? calls.directly(tool) : undefined,
    }
  }

  async function list() {
    watch.checkHost()
    addClient()
    await checkLazyTools()
    await preloadTools()
    const registered = new Map<PageTool, HostedTool>()
    const foreign: HostedTool[] = []
    for (const hosted of await hostedTools()) {
      const owner = ownerOf(hosted)
      if (owner?.getSnapshot().isRegistered) registered.set(owner, hosted)
      else foreign.push(hosted)
    }
    const own = [...startedTools()].map((tool) => fromSdk(tool, registered.get(tool)))
    return [...own, ...foreign.map(fromHost)]
  }

  return {
    list,
    stop() {
      calls.stop()
      watch.stop()
    },
  }
}
