import type { CallSource } from './call.js'

export interface WithInput {
  inputSchema?: object | undefined
}

/** What `pinned` returns. Equal content gives the same object. */
export interface Pinned {
  /** For the SDK's own use. */
  readonly '~pin': Pin
}

/** What a pinned value does to a tool. */
export interface Pin {
  /** Ends the sentence of a refusal, and names the record that is on screen. */
  readonly reason: string
  /** The pinned records as JSON, from the outside in. */
  readonly records: string[]
  /** This pin together with one that lies inside it. */
  around(inner: Pinned): Pinned
  /** The definition with the pinned arguments: the same object for the same definition. */
  publish<Definition extends WithInput>(definition: Definition): Definition
  /** The input for a tool whose own definition is this one, or else why the call may not run. */
  check(
    request: { input: unknown; source: CallSource },
    definition: WithInput | undefined,
  ): { input: unknown } | { refusal: Error } | undefined
}
