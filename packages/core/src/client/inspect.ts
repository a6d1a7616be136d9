// What an inspector shows: the host's tools, and the SDK's tools that the host never hears of.
import { errorText } from '../call/errors.js'
import {
  awaitHost,
  belongsTo,
  findHost,
  toolInput,
  unwatchTools,
  watchTools,
  type Host,
  type HostTool,
} from '../host/host.js'
import { isEnabled } from '../tool/lifetime.js'
import { monitors, startedTools, type Monitor, type Monitored } from '../tool/monitor.js'
import { stopPolling } from '../host/poll.js'
import type { CallTool, ToolStatus } from '../tool/types.js'

export interface InspectedTool {
  /** The same value for as long as the tool has the same owner. */
  key: unknown
  name: string
  description: string
  title?: string | undefined
  inputSchema?: object | undefined
  outputSchema?: object | undefined
  annotations?: object | undefined
  status: ToolStatus
  /** Why an agent does not see the tool. */
  reason?: string | undefined
  /** Through the host where it can run tools, else locally. Rejects if the host fails the call. */
  call?: CallTool | undefined
}

export interface InspectedCall {
  name: string
  args: unknown
  answer: Promise<unknown>
}

export interface InspectListeners {
  /** The list may have changed. */
  onChange: () => void
  /** A call has begun: any call to a tool of the SDK, or one made through an `InspectedTool`. */
  onCall: (call: InspectedCall) => void
}

export interface Inspection {
  list: () => Promise<InspectedTool[]>
  stop: () => void
}

function reasonOf(tool: Monitored): string | undefined {
  const { status, error, isSupported } = tool.getSnapshot()
  if (error) return errorText(error)
  if (status === 'shadowed')
    return 'A newer owner holds this name. This one returns when it leaves.'
  if (status === 'pending') return 'The browser has not accepted it yet.'
  if (status === 'registered') return
  if (!isEnabled(tool.options)) return 'Its enabled option is false.'
  if (isSupported) return
  return tool.call ? 'This page has no WebMCP host.' : 'This browser has no form tools.'
}

/** Hosts give JSON text for anything but a string, and Chromium 150 does for schemas too. */
function parsed(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value
  } catch {
    return value
  }
}

/** Follows the tools and calls of the page, until `stop()`. */
export function inspect({ onChange, onCall }: InspectListeners): Inspection {
  /** Calls that were reported as they left for the host, and have yet to reach their tool. */
  const underway = new Set<{ name: string }>()
  let watched: Host | undefined
  let isStopped = false

  const monitor: Monitor = ({ options: { name } }, call) => {
    if (!call) return onChange()
    const own = [...underway].find((candidate) => candidate.name === name)
    if (own) underway.delete(own)
    else if (call.source !== 'person') onCall({ name, args: call.args, answer: call.answer })
  }

  function callThrough(host: Host, tool: HostTool): CallTool {
    return (args = {}, options) => {
      const call = { name: tool.name }
      underway.add(call)
      const answer = (async () => parsed(await host.executeTool!(tool, toolInput(args), options)))()
      onCall({ ...call, args, answer })
      return answer.finally(() => underway.delete(call))
    }
  }

  function fromHost(host: Host, tool: HostTool): InspectedTool {
    return {
      key: belongsTo(tool, document) ? tool.name : `${tool.name} in a frame`,
      name: tool.name,
      description: tool.description,
      title: tool.title,
      inputSchema: (parsed(tool.inputSchema) as object | null) ?? undefined,
      annotations: tool.annotations ?? undefined,
      status: 'registered',
      call: host.executeTool && callThrough(host, tool),
    }
  }

  async function list() {
    const host = findHost(document)
    if (host !== watched && !isStopped) {
      if (watched) unwatchTools(watched, onChange)
      if (host) watchTools(host, onChange)
      watched = host
    }
    // Under a policy that forbids tools this rejects, and each tool's own error says why.
    const listed = new Set(await host?.getTools?.().catch(() => []))

    const owned = [...startedTools].map((tool): InspectedTool => {
      const { name, description, document: home = document } = tool.options
      const { status, isRegistered, isSupported } = tool.getSnapshot()
      const twin = isRegistered && [...listed].find((it) => it.name === name && belongsTo(it, home))
      if (twin) listed.delete(twin)
      const seen = twin ? fromHost(host!, twin) : undefined
      const isCallable =
        isRegistered || (!isSupported && status === 'idle' && isEnabled(tool.options))
      return {
        ...seen,
        ...tool.definition,
        key: tool,
        name: String(name),
        description: String(description ?? ''),
        status,
        reason: reasonOf(tool),
        call: seen?.call ?? (isCallable ? tool.call : undefined),
      }
    })
    return [...owned, ...[...listed].map((tool) => fromHost(host!, tool))]
  }

  const checkForHost = () => watched || onChange()
  if (!findHost(document)) awaitHost(checkForHost)
  monitors.add(monitor)
  return {
    list,
    stop() {
      isStopped = true
      monitors.delete(monitor)
      stopPolling(checkForHost)
      if (watched) unwatchTools(watched, onChange)
    },
  }
}
