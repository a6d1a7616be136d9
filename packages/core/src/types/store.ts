/// <reference lib="esnext.disposable" preserve="true" />

export type ToolStatus = 'idle' | 'pending' | 'registered' | 'shadowed' | 'error'

export interface ToolState {
  readonly status: ToolStatus
  /** The page has a WebMCP host. False on a server and until the tool starts. */
  readonly isSupported: boolean
  /** The browser has accepted the tool. */
  readonly isRegistered: boolean
  /** A call is waiting or running. */
  readonly isExecuting: boolean
  /** Why registration failed. A failed call goes to `onError` instead. */
  readonly error: Error | null
}

/** What tools, lists and scopes share. Every method works when detached from the object. */
export interface Lifecycle<Options> extends Disposable {
  /** Replaces all options. Registers again only if the agent would see a difference. */
  update: (options: Options) => void
  start: () => void
  stop: () => void
}

/** What tools and form tools share. */
export interface Store<Options, State> extends Lifecycle<Options> {
  /** The same object until something changes. */
  getSnapshot: () => State
  /** The constant state before `start`. */
  getServerSnapshot: () => State
  /** Calls `listener` after each change. Returns the function that unsubscribes. */
  subscribe: (listener: (state: State) => void) => () => void
}

/**
 * How an adapter makes a store. `context` is the adapter's own. A lazy store reads nothing inside its
 * options until `onLoad`, so a framework that follows what is read must then update it once more.
 */
export type CreateStore<Options, Context, Made> = (
  options: Options,
  context: Context,
  onLoad?: () => void,
) => Made

export interface StopOption {
  /** Stops it. */
  signal?: AbortSignal | undefined
}
