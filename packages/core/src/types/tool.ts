import type {
  CallTool,
  MiddlewareList,
  ResultFormat,
  ToolContext,
  WebMCPToolAnnotations,
} from './call.js'
import type { ToolArgs, ToolOutput, ToolReturn } from './inference.js'
import type { Pinned } from './pin.js'
import type { ElementSource, Scope } from './scope.js'
import type { Store, ToolState } from './store.js'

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
   * The tool is offered only while this is true. If it is given but `undefined`, it is not.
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
   * Without it, the same goes for a call made under another title or description. With `pinned`,
   * the agent must name the record too. Give a constant if the tool suits every page.
   */
  actsOn?: unknown
  /** After `followScreen()`, the tool is offered only while a person could reach this element. */
  element?: ElementSource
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
  /** Missing only if each call brings its own. */
  execute?: { method(args: unknown, context: ToolContext): unknown }['method'] | undefined
  formatOutput?: { method(result: unknown, args: unknown): unknown }['method'] | undefined
}

export interface Tool<Options = ToolOptions> extends Store<Options, ToolState> {
  call: CallTool
}

/** All that an agent can see of a tool, as JSON that the app holds no reference to. */
export type Definition = Pick<
  ToolSettings,
  'name' | 'title' | 'description' | 'annotations' | 'exposedTo'
> & { inputSchema?: object | undefined; outputSchema?: object | undefined }

/** What a tool acts on. A call made for one subject never runs for another. */
export type Subject = Pick<ToolSettings, 'name' | 'title' | 'description' | 'actsOn'> & {
  /** The pins of the tool and of its scopes, as one. */
  pinned: Pinned | undefined
}

type Skipped = false | null | undefined

/** Tools of any types. Falsy entries are skipped, and a list that has not loaded is empty. */
export type ToolList = readonly (AnyTool | Skipped)[] | Skipped

/** A list that is written in place, in which each entry's own schema types its arguments. */
export type InlineToolList<Inputs> = {
  [Index in keyof Inputs]:
    AnyTool<ToolArgs<Record<string, unknown>, Inputs[Index]>, Inputs[Index]> | Skipped
}
