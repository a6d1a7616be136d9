// The page's tools from both sides: those of the SDK, and those that the host lists.
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { monitors, startedTools, type Monitor, type Monitored } from '../tool/monitor.js'
import { connectToHost, type HostedTool } from './connection.js'

export const homeOf = (tool: Monitored): Document => tool.options.document ?? document

/** A form never shadows, and is never shadowed. */
const isForm = (tool: Monitored) => 'isForm' in tool

/** Each document has names of its own. */
export function isTwin(tool: Monitored, hosted: HostedTool): boolean {
  return tool.options.name === hosted.tool.name && homeOf(tool) === (hosted.document ?? document)
}

/** The SDK's tools that hold their names, with or without a host. */
export function holders(): Monitored[] {
  const byHome = new Map<Document, Map<string, Monitored>>()
  const candidates = [...startedTools].filter((tool) => tool.offeredSince)
  for (const tool of candidates.sort((a, b) => a.offeredSince! - b.offeredSince!)) {
    const { status } = tool.getSnapshot()
    const home = homeOf(tool)
    if (status === 'error' || status === 'shadowed') continue
    // Its frame has left.
    if (!home.defaultView) continue

    const names = byHome.get(home) ?? new Map<string, Monitored>()
    const rival = names.get(tool.options.name)
    if (!rival || !(isForm(rival) || isForm(tool))) names.set(tool.options.name, tool)
    byHome.set(home, names)
  }
  return [...byHome.values()].flatMap((names) => [...names.values()])
}

export async function hostedTools(): Promise<HostedTool[]> {
  const host = findHost(globalThis.document)
  if (!host) return []
  // Under a policy that denies tools this rejects, and an agent sees none.
  return connectToHost(host)
    .list()
    .catch(() => [])
}

export interface PageWatch {
  /** Starts to follow a host that has come since. This happens by itself for ten seconds. */
  checkHost(): void
  stop(): void
}

/** Calls `onChange` whenever the tools of either side may have changed. */
export function watchPage(onChange: () => void): PageWatch {
  let watched: object | undefined
  let unwatch: (() => void) | undefined

  const monitor: Monitor = (_, call) => {
    if (call) return
    follow()
    onChange()
  }

  /** Returns whether the host is another one. */
  function follow() {
    const host = monitors.has(monitor) ? findHost(document) : undefined
    if (host === watched) return false
    unwatch?.()
    watched = host
    unwatch = host && connectToHost(host).watch(onChange)
    return true
  }

  function checkHost() {
    if (follow()) onChange()
  }

  monitors.add(monitor)
  if (!follow()) awaitHost(checkHost)
  return {
    checkHost,
    stop() {
      monitors.delete(monitor)
      stopPolling(checkHost)
      follow()
    },
  }
}
