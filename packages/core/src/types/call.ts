/** One block of a result. */
export interface WebMCPToolContent {
  type: string
  text?: string
  [key: string]: unknown
}

/** What the agent gets with `resultFormat: 'mcp'`, and for every failure. */
export interface WebMCPToolResponse {
  content: WebMCPToolContent[]
  isError?: boolean
}

/** Hints for the agent. The browser keeps those that it knows, and enforces none. */
export interface WebMCPToolAnnotations {
  /** The tool changes nothing. Its calls run in parallel by default. */
  readOnlyHint?: boolean
  /** The result may hold text that the site does not vouch for, such as what users wrote. */
  untrustedContentHint?: boolean
  /** The action is significant or hard to undo, such as a payment. */
  consequentialHint?: boolean
  /** The tool is meant for developers. */
  debugging?: boolean
  [key: string]: unknown
}

export type ResultFormat = 'mcp' | 'json'

/** Takes the agent's path locally, with or without WebMCP. A failure resolves to an error result. */
export type CallTool = (
  args?: unknown,
  options?: { signal?: AbortSignal | undefined },
) => Promise<unknown>

/** An agent, the app through `call`, or a person who submits a form that no agent waits for. */
export type CallSource = 'agent' | 'local' | 'person'

export interface ToolContext {
  /** Aborted when the caller cancels or a time limit passes. Stopping the tool does not abort it. */
  signal: AbortSignal
  source: CallSource
  /** Aborted when the tool stops, is disabled or has another subject. */
  lifetime: AbortSignal
}

/** A call as middleware sees it. */
export interface ToolCall<Args = unknown> extends Readonly<ToolContext> {
  readonly name: string
  readonly title: string | undefined
  readonly description: string
  readonly annotations: WebMCPToolAnnotations | undefined
  /** What `execute` gets: the checked arguments, or a form's `FormData`. */
  readonly args: Args
  /** Aborts `signal`, and keeps `execute` from starting. Throw as well, to end the call. */
  readonly abort: (reason?: unknown) => void
}

/**
 * Stands between a call and `execute`. `next()` resolves to what `execute` returned, or rejects.
 * Return a result, or throw to fail.
 */
export type Middleware<Args = unknown> = (
  call: ToolCall<Args>,
  next: () => Promise<unknown>,
) => unknown

/** Falsy entries are skipped, as in `[isRisky && confirm]`. */
export type MiddlewareList<Args = unknown> = readonly (
  Middleware<Args> | false | null | undefined
)[]

/** Where a call is on its way. call/open-call.ts declares the transitions. */
export type CallState =
  /** It waits for the tool's earlier calls. */
  | 'queued'
  /** Its arguments are checked. A form may be filled, and wait for the person. */
  | 'preparing'
  | 'middleware'
  /** Middleware has let it through, and the tool takes a last step of its own. */
  | 'starting'
  /** `execute` has started. From here on, the action may have happened. */
  | 'running'
  | 'returned'
  | 'threw'
  /** It has its outcome, and the answer waits for the page. */
  | 'answering'
  | 'ended'

/** A call that has been answered. */
export interface EndedCall {
  readonly name: string
  /** The checked arguments, or what was sent if the call ended before they passed. */
  readonly args: unknown
  readonly source: CallSource
  /** A failure is `refused` if it came before `execute`, and `failed` otherwise. */
  readonly outcome: 'ok' | 'refused' | 'failed' | 'cancelled'
  /** `execute` was started, so the action may have happened whatever the outcome. */
  readonly ran: boolean
  /** What was thrown, or the reason of a cancellation. */
  readonly error: unknown
  readonly answer: unknown
  /** Milliseconds from the call's arrival to its answer. */
  readonly duration: number
}

/** Resolves once a framework has put pending changes on the page. It must always settle. */
export type Commit = () => unknown

/**
 * Resolves once a framework has also finished the slow work that an agent's call began, such as a
 * transition. It is called in the same tick as `execute`, and then in each round of settling.
 * `signal` aborts once the wait is over or cut short. `false` says that nothing can render, and ends
 * the wait. `'failed'` says that a render has thrown since the first of these calls.
 * `isLate` says that the call may have begun work after that first tick.
 */
export interface Follow {
  (signal: AbortSignal, isLate: boolean): unknown
  /** The framework keeps the tool's component on screen only until the next page has loaded. */
  isBeingReplaced?: () => boolean
}
