// The page's tools from both sides: those of the SDK, and those that the host lists.
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { watchHost } from '../host/tools.js'
import { isOnOffer, onToolChange, type PageTool } from '../page/tools.js'
import { findName } from '../registry/names.js'
import { connectToHost, type HostedTool } from './connection.js'

/** The SDK's tool that is on offer under a name. Each document has names of its own. */
export function findOwnTool(name: string, home: Document = document): PageTool | undefined {
  const holder = findName(home, name)?.holder()
  return holder && isOnOffer(holder) ? holder : undefined
}

/** The SDK's tool behind one that the host lists. */
export const ownerOf = (hosted: HostedTool) => findOwnTool(hosted.tool.name, hosted.document)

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
  let isStopped = false

  /** Returns whether the host is another one. */
  function followHost() {
    const host = isStopped ? undefined : findHost(document)
    if (host === watched) return false
    unwatch?.()
    watched = host
    unwatch = host && watchHost(host, onChange)
    return true
  }

  function checkHost() {
    if (followHost()) onChange()
  }

  const stopListening = onToolChange((_, call) => {
    if (call) return
    followHost()
    onChange()
  })
  if (!followHost()) awaitHost(checkHost)

  return {
    checkHost,
    stop() {
      isStopped = true
      stopListening()
      stopPolling(checkHost)
      followHost()
    },
  }
}
