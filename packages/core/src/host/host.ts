// Finding the host. This folder holds all that differs between browsers, and tests/browser/hosts
// pins each fact.
import type { CallTool } from '../types/call.js'
import type { Definition } from '../types/tool.js'
import { startPolling } from './poll.js'

const LATE_HOST_MS = 10_000

/** A tool as `getTools` lists it. Chromium 150 gives the schema as JSON text. */
export interface HostTool {
  name: string
  title?: string
  description: string
  inputSchema?: object | string | null
  annotations?: object | null
  window?: Window
  source?: Window | null
}

/** Only `registerTool` can be relied on. */
export interface Host extends Partial<EventTarget> {
  registerTool(
    tool: Definition & { execute: CallTool },
    options: { signal: AbortSignal; exposedTo: readonly string[] | undefined },
  ): Partial<PromiseLike<unknown>> | undefined
  getTools?(): Promise<HostTool[]>
  executeTool?(tool: HostTool, input: object, options?: Parameters<CallTool>[1]): Promise<string>
  waitForToolsUntil?(promise: Promise<unknown>): void
}

type HostOwner = { modelContext?: Host } | undefined

/** Chrome 149 has its host on `navigator` alone. */
export function findHost(document: Document | undefined): Host | undefined {
  const host =
    (document as HostOwner)?.modelContext ??
    (document?.defaultView?.navigator as HostOwner)?.modelContext
  return host?.registerTool && host
}

/** An extension or a polyfill may add the host late: `check` runs for ten seconds. */
export function awaitHost(check: () => void): void {
  startPolling(check, LATE_HOST_MS)
}

/** Tells a host that has the draft's `waitForToolsUntil` that more tools are to come. */
export function tellHostToWait(promise: Promise<unknown>): void {
  try {
    findHost(globalThis.document)?.waitForToolsUntil?.(promise)
  } catch {
    // It throws in a document that is inactive or denied by policy, which has no agent to tell.
  }
}
