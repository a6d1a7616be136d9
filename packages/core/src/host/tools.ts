// Watching and calling the tools that a host lists.
import type { Host, HostTool } from './host.js'
import { startPolling, stopPolling } from './poll.js'

/** Runs `listener` whenever the host's tools may have changed. Returns the function that stops. */
export function watchHost(host: Host, listener: () => void): () => void {
  // Some hosts have no events.
  if (host.addEventListener) host.addEventListener('toolchange', listener)
  else startPolling(listener, Infinity)
  return () => {
    host.removeEventListener?.('toolchange', listener)
    stopPolling(listener)
  }
}

/** `getTools` also lists the tools of same-origin frames, which have names of their own. */
export function belongsTo(tool: HostTool, document: Document): boolean {
  return (tool.source ?? tool.window ?? document.defaultView) === document.defaultView
}

/** `executeTool` takes JSON text in Chromium 150 and an object in 156. This value is both. */
export function toolInput(args: unknown): object {
  return { toJSON: () => args, toString: () => JSON.stringify(args) }
}

/**
 * The result behind the text that `executeTool` gave. The draft, which came with
 * `waitForToolsUntil`, and its polyfill give every result as JSON. Chromium gives a string as it is,
 * so its text may be either: only an object or a list that is written exactly as it writes one is
 * parsed, which loses nothing.
 */
export function parseHostResult(host: Host, text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    const isStructured = !!value && typeof value === 'object' && JSON.stringify(value) === text
    return host.waitForToolsUntil || isStructured ? value : text
  } catch {
    return text
  }
}
