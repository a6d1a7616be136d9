// The tools that have started, for what looks at them all: scopes, the client, the inspector.
import type { Pin } from '../types/pin.js'
import type { HeldBack } from '../types/scope.js'
import type { ToolState } from '../types/store.js'
import type { Definition, Subject, ToolSettings } from '../types/tool.js'
import type { PageCall } from './calls.js'
import { keep } from './keep.js'

export interface PageTool {
  readonly options: ToolSettings
  /** The element that it is bound to, which places it if its options name none. */
  readonly ownElement?: Element | undefined
  /** Where it is offered. Each document has names of its own. */
  document?: Document | undefined
  /** Missing while the options are bad. */
  definition?: Definition | undefined
  /** What agents see: the definition, with any pinned arguments. */
  published?: Definition | undefined
  pin?: Pin | undefined
  /** The same object until the tool has another subject. */
  subject: Subject
  /** Set while the tool wants its name, with or without a host. */
  readonly name?: { holder(): PageTool | undefined } | undefined
  getSnapshot(): ToolState
  /** Fetches code that its calls and `contents` need. Never rejects. */
  preload?(): Promise<unknown>
  /** What an agent may read of it without a call, once that code is there. */
  contents?(): object | undefined
  /** Only a form has this. The returned function tells whether it has come to hold other values. */
  markValues?(): () => boolean
  /** What keeps a tool that is enabled itself from being offered. */
  heldBackBy(): HeldBack | undefined
  /** Only `read_page` has this: its result, for the inspector, whose looking is no call. */
  readPage?: () => object
  /** Only `read_page` has this: the whole page as a page block, for a refusal. */
  summarize?: (signal: AbortSignal) => Promise<string>
  /** Looks afresh at whether the tool is offered. */
  sync(): void
  callAsAgent(args: unknown, signal?: AbortSignal, deadline?: AbortSignal): Promise<unknown>
}

/** Hears of each call to `tool`, and without `call` of any other change to it. Must not throw. */
export type ToolListener = (tool: PageTool, call?: PageCall, answer?: Promise<unknown>) => void

const started = new Set<PageTool>()
const listeners = new Set<ToolListener>()

export function startedTools(): ReadonlySet<PageTool> {
  return started
}

export function setStarted(tool: PageTool, isStarted: boolean): void {
  if (isStarted) started.add(tool)
  else started.delete(tool)
}

/** Returns the function that stops listening. */
export function onToolChange(listener: ToolListener): () => void {
  return keep(listeners, listener)
}

export const announce: ToolListener = (...news) =>
  listeners.forEach((listener) => listener(...news))

export function preloadTools(): Promise<unknown> {
  return Promise.all([...started].map((tool) => tool.preload?.()))
}

/** An agent would see it, if the page had one. */
export function isOnOffer(tool: PageTool): boolean {
  const { error, isRegistered } = tool.getSnapshot()
  // A document whose frame has left has no window.
  return tool.name?.holder() === tool && (isRegistered || !error) && !!tool.document?.defaultView
}
