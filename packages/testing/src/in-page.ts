import { agentOver, parseAnswer, type Agent, type ListedTool } from './agent.js'

/** The agent's side of a model context. */
export interface AgentSide extends EventTarget {
  getTools(): Promise<ListedTool[]>
  executeTool(tool: ListedTool, input: object, options: { signal?: AbortSignal }): Promise<string>
}

export function agentInPage(host: AgentSide, close: () => void): Agent {
  return agentOver({
    list: () => host.getTools(),
    async call(tool, args, signal) {
      // Chromium 150 takes JSON text and 156 an object. This value is both.
      const input = { toJSON: () => args, toString: () => JSON.stringify(args) }
      return parseAnswer(await host.executeTool(tool, input, { signal }))
    },
    watch(listener) {
      host.addEventListener('toolchange', listener)
      return () => host.removeEventListener('toolchange', listener)
    },
    close,
  })
}

/** An agent for the host that the page already has: the browser's own, or a polyfill. */
export function createAgent(document: Document = globalThis.document): Agent {
  const host = (document as { modelContext?: Partial<AgentSide> } | undefined)?.modelContext
  if (!host?.getTools) {
    throw new Error(
      'This document has no modelContext that lists tools. In jsdom use installModelContext(); start Chromium with --enable-features=WebMCP.',
    )
  }
  return agentInPage(host as AgentSide, () => {})
}
