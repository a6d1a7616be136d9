// What the inspector, development advice and form tools can learn about the page's tools.
import type { Definition } from './definition.js'
import type { CallTool, ToolSettings, ToolState } from './types.js'

export interface Monitored {
  options: Pick<ToolSettings, 'name' | 'description' | 'enabled' | 'document'>
  /** Missing while the options are bad. */
  definition?: Definition | undefined
  getSnapshot(): ToolState
  /** Missing for a form, which only the browser can call. */
  call?: CallTool
}

export interface MonitoredCall {
  args: unknown
  answer: Promise<unknown>
}

/** Hears of each call to `tool`, and without `call` of any other change to it. Must not throw. */
export type Monitor = (tool: Monitored, call?: MonitoredCall) => void

export const startedTools = new Set<Monitored>()
export const monitors = new Set<Monitor>()

export function announce(tool: Monitored, call?: MonitoredCall): void {
  for (const monitor of monitors) monitor(tool, call)
}
