// What an inspector shows: the host's tools, and the SDK's tools that the host never hears of.
import { errorText } from '../call/errors.js'
import { wakeTools } from '../tool/dormant.js'
import { isBehindModal, isEnabledInScope } from '../tool/enclosure.js'
import { isEnabled } from '../tool/lifetime.js'
import { startedTools, type Monitored } from '../tool/monitor.js'
import type { CallTool, ToolStatus } from '../tool/types.js'
import type { HostedTool } from './connection.js'
import { followCalls, type CallListeners } from './inspected-calls.js'
import { holders, hostedTools, isTwin, watchPage } from './page.js'

export type { InspectedCall } from './inspected-calls.js'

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
  /** Set if the tool is enabled itself, but a scope is not, or a modal one is in front of it. */
  heldBackBy?: 'scope' | 'modal' | undefined
  /** Why a tool that is on offer refuses calls. */
  unavailable?: string | undefined
  /** Through the host where it can run tools, else locally. Rejects if the host fails the call. */
  call?: CallTool | undefined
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
}

function heldBackBy({ options }: Monitored): InspectedTool['heldBackBy'] {
  if (!isEnabled(options)) return
  if (!isEnabledInScope(options)) return 'scope'
  return isBehindModal(options) ? 'modal' : undefined
}

function reasonOf(tool: Monitored, isHolder: boolean): string | undefined {
  const { status, error, isSupported } = tool.getSnapshot()
  const holdback = heldBackBy(tool)
  if (error) return errorText(error)
  if (holdback) return HELD_BACK[holdback]
  if (status === 'pending') return 'The browser has not accepted it yet.'
  if (status === 'registered') return
  if (!isEnabled(tool.options)) return 'Its enabled option is false.'
  if (status === 'shadowed' || (tool.offeredSince && !isHolder)) {
    return 'A newer owner holds this name. This one returns when it leaves.'
  }
  return isSupported ? undefined : 'This page has no WebMCP host.'
}

function unavailableOf({ options: { unavailable } }: Monitored): string | undefined {
  if (!unavailable) return
  return typeof unavailable === 'string' ? unavailable : 'it is unavailable for now.'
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

  async function list() {
    watch.checkHost()
    await wakeTools()
    const listed = new Set(await hostedTools())
    const holding = new Set(holders())

    const owned = [...startedTools].map((tool): InspectedTool => {
      const { name, description } = tool.options
      const { status, isRegistered, isSupported } = tool.getSnapshot()
      const twin = isRegistered ? [...listed].find((hosted) => isTwin(tool, hosted)) : undefined
      if (twin) listed.delete(twin)
      const isCallable = isRegistered || (!isSupported && !!tool.offeredSince)
      return {
        ...twin?.tool,
        ...tool.definition,
        key: tool,
        subject: tool.subject ?? tool,
        name: String(name),
        description: String(description ?? ''),
        status,
        reason: reasonOf(tool, holding.has(tool)),
        heldBackBy: heldBackBy(tool),
        unavailable: holding.has(tool) ? unavailableOf(tool) : undefined,
        call: twin ? calls.through(twin, tool) : isCallable ? calls.directly(tool) : undefined,
      }
    })
    return [...owned, ...[...listed].map(fromHost)]
  }

  return {
    list,
    stop() {
      calls.stop()
      watch.stop()
    },
  }
}
