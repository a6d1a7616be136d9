// What the innermost `next()` does: the last waits, the last checks, and `execute`.
import { followedScreen } from '../page/screen.js'
import { addWrite, commitWrites, hasUncommittedWrites } from '../page/writes.js'
import type { AnyToolOptions } from '../types/tool.js'
import { defer } from '../values/deferred.js'
import { notify } from '../values/notify.js'
import { Refusal } from '../values/refusal.js'
import { resultOf } from './answer.js'
import type { Prepared } from './call.js'
import { confirmationsIn, middlewareOf } from './middleware.js'
import type { OpenCall } from './open-call.js'

const NEEDS_CONSENT = "it has come to need the person's consent meanwhile. Call it again."

export class Action {
  readonly #call: OpenCall
  readonly #started = defer()
  #executed: AnyToolOptions | undefined
  /** What `beforeStart` gave, unless it has failed. */
  #readied: Promise<unknown> | undefined
  /** The result of the newest `execute`. */
  #attempt: Promise<unknown> | undefined
  /** How far other writes had come when this call last waited for them. */
  #committed: number | undefined

  constructor(
    call: OpenCall,
    public prepared: Prepared,
  ) {
    this.#call = call
    call.args = prepared.args
  }

  /** Resolves once `execute` has started. */
  get started(): Promise<void> {
    return this.#started.promise
  }

  /** The options whose `execute` ran, since its result suits their `formatOutput`. */
  get options(): AnyToolOptions {
    return this.#executed ?? this.#call.options
  }

  isBehindWrites(): boolean {
    const { source, options } = this.#call
    if (options.annotations?.readOnlyHint) return false
    return hasUncommittedWrites(this.#committed, source)
  }

  async awaitWrites(): Promise<void> {
    this.#committed = await commitWrites(this.#call.tool, this.#call.source)
  }

  /** `isLate` says that middleware has waited. Nothing is awaited between the checks and `execute`. */
  async run(isLate: boolean): Promise<unknown> {
    const call = this.#call
    if (isLate) {
      // What the app has changed meanwhile must reach the page, and the options.
      this.#committed = undefined
      await notify(call.tool.commit, undefined)
      // The question that middleware has asked may still be fading out.
      if (call.source === 'agent') await followedScreen()?.settle()
    }

    let isReady = !this.prepared.beforeStart
    while (!call.signal.aborted && !call.hasOutcome && !this.#isUnderWay()) {
      if (this.prepared.isStale?.()) await this.#prepareAgain()
      else if (this.isBehindWrites()) await this.awaitWrites()
      else if (!isReady) {
        this.#check(isLate)
        await this.#getReady()
        isReady = true
      } else break
    }
    if (this.#isUnderWay()) return this.#attempt
    this.#check(isLate)
    this.prepared.checkExecute?.()
    return (this.#attempt = this.#execute())
  }

  record(state: 'returned' | 'threw', given: unknown): void {
    const call = this.#call
    // An action that gives up at an aborted signal may have sent its request already.
    if (call.signal.aborted || call.hasOutcome) return
    call.moveTo(state)
    call.given = given
  }

  /** `execute` has started, and has not failed. A further `next()` gets the same result. */
  #isUnderWay() {
    return !!this.#attempt && this.#call.state !== 'threw'
  }

  async #prepareAgain() {
    const call = this.#call
    this.prepared = await call.request.prepare!(call.request.input, call.signal, call)
    call.args = this.prepared.args
  }

  async #getReady() {
    const call = this.#call
    if (call.state === 'middleware') call.moveTo('starting')
    try {
      await (this.#readied ??= this.prepared.beforeStart!(call.signal))
    } catch (error) {
      this.#readied = undefined
      if (call.state === 'starting') call.moveTo('middleware')
      throw error
    }
  }

  #check(isLate: boolean) {
    const call = this.#call
    const { tool, source } = call
    // Another write may have opened a dialog. After middleware, the dialog may be its own question.
    if (this.#committed !== undefined && !isLate) tool.admit(source)
    call.check()
    // As in `[total > 100 && confirm]`, where the total has risen since the chain was made.
    const needed = confirmationsIn(middlewareOf(call.options))
    const lacksConsent = needed.length > confirmationsIn(call.middleware).length
    if (lacksConsent && source !== 'person') throw new Refusal(NEEDS_CONSENT)
    call.guards.forEach((guard) => guard())
    if (source === 'agent' && !tool.isStartedByPerson) {
      followedScreen()?.admit(tool, call.signal)
    }
  }

  #execute() {
    const call = this.#call
    const { tool, source, lifetime, signal } = call
    const options = (this.#executed = call.options)
    const context = { ...this.prepared.context, signal, source, lifetime }
    let isAsync = false

    call.moveTo('running')
    for (const hook of call.hooks) void notify(() => hook.onStart?.(), undefined)
    const result = resultOf(() => {
      const { args, execute } = this.prepared
      const given = execute ? execute(args, context) : options.execute!(args, context)
      isAsync = typeof (given as PromiseLike<unknown> | null)?.then === 'function'
      return given
    })
    result.then(
      (value) => this.record('returned', value),
      (error: unknown) => this.record('threw', error),
    )

    call.settling?.track(isAsync)
    call.removeWrite?.()
    if (!options.annotations?.readOnlyHint) call.removeWrite = addWrite(tool, result, source)
    this.#started.resolve()
    return result
  }
}
