// Everything that differs between browsers. tests/conformance and tests/native pin each fact.
import type { Definition } from '../tool/definition.js'
import { startPolling, stopPolling } from './poll.js'
import type { CallTool, ToolContext } from '../tool/types.js'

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
  executeTool?(tool: HostTool, input: object, options?: Partial<ToolContext>): Promise<string>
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
  startPolling(check, 21)
}

/**
 * Chromium 150 accepts by returning nothing and refuses by throwing; 156 does both by promise.
 * Never abort `signal` after a refusal: on 150 that removes a later tool of the same name.
 */
export function registerTool(
  host: Host,
  { exposedTo, ...tool }: Definition,
  execute: CallTool,
  signal: AbortSignal,
  onAccepted: () => void,
  onRefused: (reason: unknown) => void,
): void {
  try {
    const pending = host.registerTool({ ...tool, execute }, { signal, exposedTo })
    if (pending?.then) pending.then(onAccepted, onRefused)
    else onAccepted()
  } catch (reason) {
    onRefused(reason)
  }
}

/** Names and descriptions are checked beforehand, which leaves one cause for this error. */
export function isNameTaken(refusal: Error | undefined): boolean {
  return refusal?.name === 'InvalidStateError'
}

/** The hosts that give `execute` no signal also drop the answer of a tool that is removed. */
export function dropsAnswerOnRemoval(context: Partial<ToolContext> | undefined): boolean {
  return !context?.signal
}

/** Runs `listener` whenever the host's tools may have changed. Some hosts have no events. */
export function watchTools(host: Host, listener: () => void): void {
  if (host.addEventListener) host.addEventListener('toolchange', listener)
  else startPolling(listener, Infinity)
}

export function unwatchTools(host: Host, listener: () => void): void {
  host.removeEventListener?.('toolchange', listener)
  stopPolling(listener)
}

/**
 * Resolves in a later task, by when the browser has sent an answer that is already settled.
 * A microtask is too early on 150, and a timer is throttled in a hidden tab.
 */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })
}

/** For each host, the answers that the browser may not have read yet. */
const backlogs = new WeakMap<Host, Promise<unknown>>()

/**
 * Call this as an answer is given. It resolves once removing the tool cannot drop that answer.
 * In Chromium 150 a removal overtakes an answer that waits behind another, so each answer in a
 * backlog gets a round trip to the browser.
 */
export function whenDelivered(host: Host): Promise<unknown> {
  const backlog = backlogs.get(host)
  const sent = nextTask()
  const clear = () => backlogs.get(host) === read && backlogs.delete(host)
  const read: Promise<unknown> = Promise.all([backlog, sent])
    .then(() => host.getTools?.())
    .then(clear, clear)
  backlogs.set(host, read)
  return backlog ? read : sent
}

/** The host, if it turns forms into tools. The polyfill does not. */
export function findFormHost(document: Document): Host | undefined {
  const view = document.defaultView
  return view && 'agentInvoked' in view.SubmitEvent.prototype ? findHost(document) : undefined
}

/** `getTools` also lists the tools of same-origin frames, which have names of their own. */
export function belongsTo(tool: HostTool, document: Document): boolean {
  return (tool.source ?? tool.window ?? document.defaultView) === document.defaultView
}

/** On 156, a form that gives up its name inside its submit event may still answer. Not on 150. */
export function answersWithoutName(host: Host): boolean {
  return 'ontoolcancel' in host
}

/** These events fire on the window in Chromium 150, and on the host in 156. */
export function onToolEvent(
  document: Document,
  type: 'toolactivated' | 'toolcancel',
  listener: (toolName: string) => void,
  signal: AbortSignal,
): void {
  const forward = (event: Event) => listener((event as ToolActivatedEvent).toolName)
  for (const target of [document.defaultView, findFormHost(document)]) {
    target?.addEventListener?.(type, forward, { signal })
  }
}

/** `executeTool` takes JSON text in Chromium 150 and an object in 156. This value is both. */
export function toolInput(args: unknown): object {
  return { toJSON: () => args, toString: () => JSON.stringify(args) }
}
