// Watching and calling the tools that a host lists.
import { isDeparting, watchDepartures } from './departure.js'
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

const lastLists = new WeakMap<Host, HostTool[]>()

/**
 * Chromium 150 crashes as a whole if `getTools` reaches it from a page that has just entered the
 * back/forward cache. So a page that is leaving gets the last list, and does not ask.
 */
export async function listHostTools(host: Host): Promise<HostTool[]> {
  watchDepartures()
  if (!isDeparting()) lastLists.set(host, (await host.getTools?.()) ?? [])
  return lastLists.get(host) ?? []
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
 * The result behind the text that `executeTool` gave. The draft and its polyfill give every result
 * as JSON. Chromium gives a string as it is, so its text may be either, and no feature of a host
 * tells which kind it is. So a browser's text is parsed only if it is an object or a list. No text
 * is parsed unless it is written exactly as JSON would be, so that nothing is lost.
 */
export function parseHostResult(host: Host, text: string): unknown {
  try {
    const value: unknown = JSON.parse(text)
    const isPolyfill = host.waitForToolsUntil && !String(host.executeTool).includes('[native code]')
    const mayBeJson = isPolyfill || (!!value && typeof value === 'object')
    return mayBeJson && JSON.stringify(value) === text ? value : text
  } catch {
    return text
  }
}
