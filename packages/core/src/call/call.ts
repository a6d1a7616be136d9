// What a tool or a form gives to the pipeline.
import type { Outcome, PageCall } from '../page/calls.js'
import type { PageTool } from '../page/tools.js'
import type { CheckedArguments } from '../schema/arguments.js'
import type { CallSource, Commit, Follow } from '../types/call.js'
import type { ToolState } from '../types/store.js'
import type { AnyToolOptions } from '../types/tool.js'

/** A tool or a form as calls see it. They read it afresh at each step. */
export interface Callable extends Pick<PageTool, 'subject' | 'pin' | 'summarize'> {
  readonly options: AnyToolOptions
  readonly commit?: Commit | undefined
  readonly follow?: Follow | undefined
  /** The person's own act starts its agents' calls, so it need not be within reach by then. */
  readonly isStartedByPerson?: boolean
  /** Throws a `Refusal` if it takes no call from `source`. Asked on arrival, and after each wait. */
  admit(source: CallSource): void
  mayActOnOldPage(): boolean
  getSnapshot(): ToolState
  onExecuting(isExecuting: boolean): void
}

/** What a tool or a form asks of the pipeline. */
export interface CallRequest {
  input: unknown
  source: CallSource
  /** Set if the call names another record than its tool is pinned to. */
  refusal?: Error | undefined
  /** The caller cancels. */
  signal?: AbortSignal | undefined
  /** The host can wait no longer. The call is answered at once, and a running action goes on. */
  deadline?: AbortSignal | undefined
  isQueued?: boolean | undefined
  /**
   * Makes the arguments of the input, or throws what the caller reads. `signal` aborts if the call
   * ends meanwhile. Without it, `execute` starts at once unless middleware waits.
   */
  prepare?: ((input: unknown, signal: AbortSignal, call: PageCall) => Promise<Prepared>) | undefined
  /** Whether the page may have acted on the call by itself, though its action has not started. */
  mayHaveRun?: (() => boolean) | undefined
  /** Takes what is private out of the answer, with its notes. */
  redact?: ((answer: unknown, outcome: Outcome['outcome']) => unknown) | undefined
  /** Hears how the call ended, before the page settles. That waits for a promise that it returns. */
  onEnd?: ((outcome: Outcome) => Promise<unknown> | void) | undefined
}

export interface Prepared extends CheckedArguments {
  /** More for the context of `execute`. */
  context?: object | undefined
  /** Ends the preparing in its own time, such as inside a submit event. Resolves as `proceed` does. */
  handOver?: ((proceed: (prepared: Prepared) => Promise<unknown>) => Promise<unknown>) | undefined
  /**
   * Runs after middleware, and before the action counts as started. It rejects to refuse the call,
   * which then did not run. Once it has succeeded, a retry by middleware does not repeat it.
   */
  beforeStart?: ((signal: AbortSignal) => Promise<unknown>) | undefined
  /** Runs in place of the tool's own `execute`. */
  execute?: AnyToolOptions['execute'] | undefined
  /** Has the last look before `execute`, and throws to refuse the call. */
  checkExecute?: (() => void) | undefined
  /** True once the schemas that made `args` have been replaced. The call is then prepared again. */
  isStale?: (() => boolean) | undefined
}

export type { Outcome }
