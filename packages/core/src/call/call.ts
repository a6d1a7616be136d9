import type { CheckedArguments } from '../schema/arguments.js'
import type { CallPhase, CallSource, Commit, EndedCall, Follow } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'

/** A tool or a form as calls see it. They read it afresh at each step. */
export interface Callable {
  readonly options: AnyToolOptions
  readonly commit?: Commit | undefined
  readonly follow?: Follow | undefined
  /** Throws a `Refusal` if it takes no call from `source`. Asked on arrival, and after each wait. */
  admit(source: CallSource): void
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
  prepare?: ((input: unknown, signal: AbortSignal) => Promise<Prepared>) | undefined
  /** More for the context of `execute`. */
  context?: object | undefined
  /** Hears how the call ended, before the page settles. That waits for a promise that it returns. */
  onEnd?: ((outcome: Outcome) => Promise<unknown> | void) | undefined
}

export interface Prepared extends CheckedArguments {
  /** More for the context of `execute`. */
  context?: object | undefined
  /** Ends the preparing in its own time, such as inside a submit event. Resolves as `proceed` does. */
  handOver?: ((proceed: (prepared: Prepared) => Promise<unknown>) => Promise<unknown>) | undefined
  /** Has the last look before `execute`, and throws to refuse the call. */
  checkExecute?: (() => void) | undefined
  /** True once the schemas that made `args` have been replaced. The call is then prepared again. */
  isStale?: (() => boolean) | undefined
}

/** A call on its way through the pipeline. */
export interface OpenCall {
  readonly name: string
  readonly source: CallSource
  readonly arrival: number
  readonly lifetime: AbortSignal
  /** Behind the `signal` that middleware and `execute` get. */
  readonly controller: AbortController
  args: unknown
  phase: CallPhase
  /** It has its outcome. No step that is still under way may go on to start the action. */
  isEnded?: boolean
  /** What is known of `execute`. */
  action: 'unstarted' | 'running' | 'returned' | 'threw'
  /** What `execute` returned or threw. */
  given?: unknown
  /** Set once a call that is not read-only has started its `execute`. */
  removeWrite?: () => void
  /** Ends the call with this failure, whatever its current step goes on to do. */
  interrupt(reason: unknown): void
  /** Runs in the same tick as `execute`. `isAsync`: that returned a promise. */
  onExecute(result: Promise<unknown>, isAsync: boolean): void
}

export type Outcome = Pick<EndedCall, 'outcome' | 'ran' | 'error' | 'answer'>
