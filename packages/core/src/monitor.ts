// What the inspector, development advice and form tools can learn about the page's tools.
import type { Definition } from './definition.js'
import type { ToolState } from './types.js'

export interface Monitored {
  options: { name: string; description: string; document?: Document | undefined }
  /** Missing while the options are bad. */
  definition?: Definition | undefined
  getSnapshot(): ToolState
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
