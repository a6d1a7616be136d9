// What the client, the inspector, development advice and form tools can learn about the page's tools.
import type { Phase } from '../call/call.js'
import type { CallSource } from '../call/types.js'
import type { Definition } from './definition.js'
import type { Subject } from './subject.js'
import type { CallTool, ToolSettings, ToolState } from './types.js'

export interface Monitored {
  options: Pick<
    ToolSettings,
    'name' | 'description' | 'enabled' | 'document' | 'scope' | 'unavailable'
  >
  /** Missing while the options are bad. */
  definition?: Definition | undefined
  /** The same object until the tool has another subject. */
  subject?: Subject
  /** Set while the tool wants its name, with or without a host. The highest number is the newest. */
  offeredSince?: number | undefined
  getSnapshot(): ToolState
  /** Looks afresh at whether the tool is offered. */
  sync(): void
  /** Both are missing for a form that only the browser can call. */
  call?: CallTool
  callAsAgent?(args: unknown, signal?: AbortSignal, deadline?: AbortSignal): Promise<unknown>
}

export interface MonitoredCall {
  args: unknown
  source: CallSource
  answer: Promise<unknown>
  phase(): Phase
}

/** Hears of each call to `tool`, and without `call` of any other change to it. Must not throw. */
export type Monitor = (tool: Monitored, call?: MonitoredCall) => void

export const startedTools = new Set<Monitored>()
export const monitors = new Set<Monitor>()

export function announce(tool: Monitored, call?: MonitoredCall): void {
  for (const monitor of monitors) monitor(tool, call)
}
