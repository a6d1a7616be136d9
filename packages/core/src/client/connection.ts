// The agent's side of a host, which the client, the inspector and @webmcp/testing share.
import type { Host } from '../host/host.js'
import { listHostTools, toolInput, watchHost } from '../host/tools.js'
import { toListed, type ListedTool } from './listing.js'

export interface HostedTool {
  tool: ListedTool
  /** The page or frame that registered it, if the host says. */
  document: Document | undefined
  /**
   * Resolves to the host's text: a string result as it is, and any other as JSON. It is `null` if
   * the call made its page leave. Rejects if the host fails the call, or `signal` aborts.
   */
  call: (args: unknown, signal?: AbortSignal) => Promise<string | null>
}

export interface HostConnection {
  /** Empty for a host that cannot both list and run tools. Rejects if a policy denies tools. */
  list: () => Promise<HostedTool[]>
  /** Calls `listener` when the tools may have changed. Returns the function that stops. */
  watch: (listener: () => void) => () => void
}

/** The tools of a `modelContext` alone, through its own methods and with its faults. */
export function connectToHost(modelContext: object): HostConnection {
  const host = modelContext as Host
  return {
    async list() {
      const handles = host.executeTool ? await listHostTools(host) : []
      return handles.map((handle) => ({
        tool: toListed(handle),
        document: (handle.source ?? handle.window)?.document,
        call: async (args, signal) => host.executeTool!(handle, toolInput(args), { signal }),
      }))
    },
    watch: (listener) => watchHost(host, listener),
  }
}
