// The state of one call. ./steps.ts moves it on, and anything may end it.
import { hooksFor, type CallHooks, type Outcome, type PageCall } from '../page/calls.js'
import { noteAddress } from '../page/moves.js'
import { addWaitFor } from '../page/waits.js'
import type { CallSource, CallState, Middleware } from '../types/call.js'
import type { AnyToolOptions } from '../types/tool.js'
import { defer } from '../values/deferred.js'
import { notify } from '../values/notify.js'
import { GONE, Refusal, unavailableReason } from '../values/refusal.js'
import type { Callable, CallRequest } from './call.js'
import { hiddenTabHooks } from './hidden-tab.js'
import { requireFreshLook, type FreshLook } from './fresh-look.js'
import { failure } from './outcome.js'
import { createSettling, type Settling } from './settling.js'

/** Where a call can go from each state. `CallState` says what each means. */
const TRANSITIONS: Record<CallState, CallState[]> = {
  // A call whose arguments need no checks is not prepared.
  queued: ['preparing', 'middleware', 'answering'],
  preparing: ['middleware', 'answering'],
  middleware: ['starting', 'running', 'answering'],
  // Middleware hears of a refusal, and may try again.
  starting: ['middleware', 'running', 'answering'],
  running: ['returned', 'threw', 'answering'],
  // What it returned may turn out to be a failure, such as a `Response` with the status 500.
  returned: ['threw', 'answering'],
  // Middleware may try again after a failure, but can never make an action succeed twice.
  threw: ['running', 'answering'],
  answering: ['ended'],
  ended: [],
}

export class OpenCall implements PageCall {
  readonly name: string
  readonly source: CallSource
  readonly arrival = performance.now()
  /** Behind the `signal` that middleware and `execute` get. */
  readonly controller = new AbortController()
  readonly signal = this.controller.signal
  readonly guards = new Set<() => void>()
  readonly notes = new Set<string>()
  /** Only an agent's answer waits for the page to settle. */
  readonly settling: Settling | undefined
  readonly hooks: CallHooks[]
  args: unknown
  middleware: Middleware[] = []
  /** Until then, the page's middleware may not want this caller to see the page. */
  hasPassedPageMiddleware = false
  isAwaitingPerson = false
  /** What `execute` returned or threw. */
  given: unknown
  /** Set once a call that is not read-only has started its `execute`. */
  removeWrite: (() => void) | undefined

  readonly freshLook: FreshLook | undefined
  readonly #history: CallState[] = ['queued']
  readonly #outcome = defer<Outcome>()
  readonly #hurried = defer()

  constructor(
    readonly tool: Callable,
    readonly request: CallRequest,
    readonly lifetime: AbortSignal,
  ) {
    this.name = tool.options.name
    this.source = request.source
    this.args = request.input
    const follow = tool.follow ?? (() => notify(tool.commit, undefined))
    this.settling = this.source === 'agent' ? createSettling(this.name, follow, this) : undefined
    this.freshLook =
      this.source === 'agent' && globalThis.document ? requireFreshLook(this, tool) : undefined
    this.hooks = [
      ...hooksFor(this),
      ...hiddenTabHooks(this),
      ...(this.freshLook ? [this.freshLook] : []),
    ]
  }

  get options(): AnyToolOptions {
    return this.tool.options
  }

  get state(): CallState {
    return this.#history.at(-1)!
  }

  get hasStarted(): boolean {
    return this.hasReached('running')
  }

  get isStartedByPerson(): boolean {
    // A call that brings its own action holds the person's act back, and starts that action itself.
    return !!this.tool.isStartedByPerson && !!this.options.execute
  }

  /** Resolves at `hurry()`. */
  get hurried(): Promise<void> {
    return this.#hurried.promise
  }

  get mayHaveRun(): boolean {
    return !!this.request.mayHaveRun?.()
  }

  /** No step that is still under way may go on to start the action. */
  get hasOutcome(): boolean {
    return this.hasReached('answering')
  }

  /** Resolves as the call enters `answering`. */
  get outcome(): Promise<Outcome> {
    return this.#outcome.promise
  }

  hasReached(state: CallState): boolean {
    return this.#history.includes(state)
  }

  moveTo(state: CallState): void {
    if (!TRANSITIONS[this.state].includes(state)) {
      throw new Error(`A call cannot go from "${this.state}" to "${state}".`)
    }
    noteAddress()
    this.#history.push(state)
  }

  /** Throws if the call may not go on. */
  check(): void {
    this.signal.throwIfAborted()
    if (this.hasOutcome) throw new Refusal(GONE)
    this.lifetime.throwIfAborted()
    // The person knows which record they have just submitted.
    const isPersons = this.tool.isStartedByPerson && this.state !== 'queued'
    if (!this.hasStarted && !isPersons) this.freshLook?.check()
    const reason = unavailableReason(this.options.unavailable)
    if (reason) throw new Refusal(reason)
  }

  succeed(answer: unknown): void {
    if (this.hasOutcome) return
    this.#decide({
      outcome: 'ok',
      ran: this.hasStarted || this.mayHaveRun,
      error: undefined,
      answer,
    })
  }

  interrupt(reason: unknown): void {
    if (this.hasOutcome) return
    this.#decide(failure(this, reason, !!this.request.signal?.aborted))
  }

  awaitPerson(): () => void {
    const setWaiting = (isWaiting: boolean) => {
      noteAddress()
      this.isAwaitingPerson = isWaiting
    }
    setWaiting(true)
    return () => setWaiting(false)
  }

  addGuard(guard: () => void): () => void {
    this.guards.add(guard)
    return () => void this.guards.delete(guard)
  }

  hurry(): void {
    this.settling?.cutShort()
    this.#hurried.resolve()
  }

  holdAnswer(label: string): () => void {
    return addWaitFor(this, label)
  }

  addNote(text: string): void {
    this.notes.add(text)
  }

  #decide(outcome: Outcome) {
    this.moveTo('answering')
    if (!this.hasStarted) this.controller.abort(outcome.error)
    this.#outcome.resolve(outcome)
  }
}
