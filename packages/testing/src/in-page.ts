import { connectToHost } from '@webmcp/core/client'
import { agentOver, LOOK_EVENT, type Agent, type ListedTool } from './agent.js'

/** Browsers hand over a string result as it is, and anything else as JSON text. */
function parseAnswer(text: string | null): unknown {
  try {
    return JSON.parse(text!)
  } catch {
    return text
  }
}

/** It goes through the host alone, unlike core's client, so a test meets the host's faults too. */
export function agentInPage(document: Document, host: object, close: () => void): Agent {
  const { list, watch } = connectToHost(host)
  return agentOver({
    list: async () => (await list()).map(({ tool, call }) => ({ ...(tool as ListedTool), call })),
    call: ({ call }, args, signal) => call(args, signal).then(parseAnswer),
    look() {
      // The SDK may run in the window above the one whose host this is.
      for (const each of new Set([document, globalThis.document ?? document])) {
        each.dispatchEvent(new (each.defaultView?.Event ?? Event)(LOOK_EVENT))
      }
    },
    watch,
    close,
  })
}

/**
 * An agent for the host that the page already has: the browser's own, or a polyfill.
 * @example const tools = await createAgent().listTools()
 */
export function createAgent(document: Document = globalThis.document): Agent {
  const host = (document as { modelContext?: { getTools?: unknown } } | undefined)?.modelContext
  if (!host?.getTools) {
    throw new Error(
      'This document has no modelContext that lists tools. In jsdom use installModelContext(); start Chromium with --enable-features=WebMCP.',
    )
  }
  return agentInPage(document, host, () => {})
}
