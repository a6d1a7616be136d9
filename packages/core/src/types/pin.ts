import type { CallSource } from './call.js'
import type { Definition, ToolSettings } from './tool.js'

/** What `pinned` returns. Equal content gives the same object. */
export interface Pinned {
  /** For the SDK's own use. It gives nothing for a tool that takes no argument from this value. */
  readonly '~pin': (tool: Pick<ToolSettings, 'actsOn' | 'annotations'>) => Pin | undefined
}

/** What a pinned value does to a tool. */
export interface Pin {
  /** Ends the sentence of a refusal, and names the record that is on screen. */
  readonly reason: string
  /** The definition with the pinned arguments: the same object for the same definition. */
  publish(definition: Definition): Definition
  /** The input for a tool whose own definition is this one, or else why the call may not run. */
  check(
    request: { input: unknown; source: CallSource },
    definition: Definition | undefined,
  ): { input: unknown } | { refusal: Error } | undefined
}
