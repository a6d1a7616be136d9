/// <reference lib="esnext.disposable" preserve="true" />
import type { MiddlewareList, ToolContext } from '../call/types.js'
import type { Scope } from './enclosure.js'
import type { ToolArgs, ToolOutput, ToolReturn } from './inference.js'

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

/** The options of a tool that are not callbacks. */
export interface ToolSettings<Input = object, Output = object> {
  /** 1-128 of `A-Z a-z 0-9 _ - .` */
  name: string
  /** Tells the agent what the tool does and when to use it. */
  description: string
  /** A label for people. */
  title?: string | undefined
  /** A JSON Schema, or a Standard Schema that offers Standard JSON Schema. Types `args`. */
  inputSchema?: Input | null | undefined
  /** Types and checks what the agent gets: the result, after any `formatOutput`. */
  outputSchema?: Output | null | undefined
  annotations?: WebMCPToolAnnotations | undefined
  /** Other origins whose frames may list and call the tool. */
  exposedTo?: readonly string[] | undefined
  /**
   * The tool is offered only while this is true.
   * @default true
   */
  enabled?: boolean | undefined
  /**
   * `false` skips every check of the arguments and the result.
   * @default true
   */
  validate?: boolean | undefined
  /** @default 'parallel' with `readOnlyHint`, else 'queue' */
  concurrency?: 'queue' | 'parallel' | undefined
  /** @default 'json' with an `outputSchema`, else 'mcp' */
  resultFormat?: ResultFormat | undefined
  /** Register in another document, such as a same-origin frame's. */
  document?: Document | undefined
  /** Why the tool cannot run for now. It stays listed, and a call gets this reason as an error. */
  unavailable?: string | false | 0 | null | undefined
  /**
   * What the tool acts on, such as a record's id. A call that was made for another value is refused.
   * Without it, the same goes for a call made under another title or description.
   */
  actsOn?: unknown
  /** A scope from `createScope`. Adapters find theirs by context. */
  scope?: Scope | undefined
}

/** The callbacks of a tool. Each is read when a call runs, so it may change freely. */
export interface ToolCallbacks<Args, Result, Output = object, Keys = never> {
  /** Does the work. Throw, or return an `Error`, to fail with its message. */
  execute: (args: Args, context: ToolContext) => ToolReturn<Result, Output, Keys>
  /** Reshapes a successful result before it is normalized. */
  formatOutput?: ((result: Result, args: Args) => ToolOutput<Output>) | undefined
  /** Runs between the checks and `execute`, after the middleware of the page and the scopes. */
  middleware?: MiddlewareList<NoInfer<Args>> | undefined
  /** Told of each failed call, but not of a cancelled one. */
  onError?: ((error: unknown) => void) | undefined
}

/** `Input`, `Output` and `Keys` are inferred. Give `Args` and `Result` to type a tool by hand. */
export interface ToolOptions<
  Args = Record<string, unknown>,
  Result = unknown,
  Input = object,
  Output = object,
  Keys = never,
>
  extends ToolSettings<Input, Output>, ToolCallbacks<ToolArgs<Args, Input>, Result, Output, Keys> {}

/** The options of a tool of any result, and by default of any arguments, as a list takes them. */
export interface AnyTool<Args = never, Input = object>
  extends ToolSettings<Input>, Omit<ToolCallbacks<Args, unknown>, 'formatOutput'> {
  // A method, whose parameters may be narrower.
  formatOutput?: { method(result: unknown, args: Args): unknown }['method'] | undefined
}

/** The same, as the SDK reads them once their types have done their job at the call site. */
export interface AnyToolOptions extends ToolSettings, Pick<AnyTool, 'onError' | 'middleware'> {
  execute(args: unknown, context: ToolContext): unknown
  formatOutput?: { method(result: unknown, args: unknown): unknown }['method'] | undefined
}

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

/** Takes the agent's path locally, with or without WebMCP. A failure resolves to an error result. */
export type CallTool = (
  args?: unknown,
  options?: { signal?: AbortSignal | undefined },
) => Promise<unknown>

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

export interface Tool<Options = ToolOptions> extends Store<Options, ToolState> {
  call: CallTool
}
