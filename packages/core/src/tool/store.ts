// The one store under every kind of tool. It keeps a name claimed for as long as the options, the scopes
// and the lifetime say so, and sends calls down the pipeline.
import type { Callable, CallRequest } from '../call/call.js'
import { createPipeline, type Pipeline } from '../call/pipeline.js'
import { inDevelopment } from '../dev/mode.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { markPlace, noteHiddenChange, noteSubject } from '../page/moves.js'
import { followedScreen } from '../page/screen.js'
import { announce, setStarted, startedTools } from '../page/tools.js'
import type { Name, Owner } from '../registry/name.js'
import { nameIn } from '../registry/names.js'
import type { CallSource, Commit, Follow } from '../types/call.js'
import type { Pin } from '../types/pin.js'
import type { HeldBack, Scope } from '../types/scope.js'
import type { Store, ToolState, ToolStatus } from '../types/store.js'
import type { AnyToolOptions, Definition, Subject, ToolSettings } from '../types/tool.js'
import { COVERED, GONE, otherSubject, Refusal } from '../values/refusal.js'
import { DefinitionTracker } from './definition-tracker.js'
import { isEnabledInScope } from './enabled.js'
import { heldBackBy } from './held-back.js'
import { createState } from './state.js'
import { pinOf, subjectOf } from './subject.js'

/**
 * A tool as the SDK sees it. A page may have thousands, so they share their methods, and apps get
 * only `store`. Another kind of tool extends this. It overrides `settings`, `admit`, `callAsAgent` or
 * `endLifetime`, and adds the optional members of `PageTool`, `Owner` and `Callable` that it needs.
 */
export class InnerTool<Options extends AnyToolOptions, State extends ToolState>
  implements Owner, Callable
{
  declare document?: Document | undefined
  declare definition?: Definition | undefined
  declare published?: Definition | undefined
  declare pin?: Pin | undefined
  declare name?: Name | undefined
  /** Made by the first call, which most tools never get. */
  declare pipeline?: Pipeline
  /** Its own element has left the page, which ends its `lifetime`. */
  declare isDetached?: boolean
  /** Its definition is not known in full, so it is not offered yet. */
  declare isIncomplete?: boolean
  subject: Subject
  readonly tracker: DefinitionTracker = new DefinitionTracker(this)
  readonly store: Store<Options, State>
  readonly getSnapshot: () => State
  protected readonly setState: (change: Partial<State> | Partial<ToolState>) => void

  #isSupported = false
  #isStarted = false
  #isStopped = false
  /** Whether the tool is no longer where it first started. Only `mayActOnOldPage` needs it. */
  #isElsewhere: (() => boolean) | undefined
  // As of the last sync. An app may change its options object in place and pass it again.
  #wasLive = true
  #scope: Scope | undefined
  #leaveScope: (() => void) | undefined

  constructor(
    idle: State,
    public options: Options,
    readonly commit?: Commit,
    readonly follow?: Follow,
  ) {
    const [state, setState] = createState(idle)
    const stop = () => this.stop()
    this.subject = subjectOf(options)
    this.getSnapshot = state.getSnapshot
    this.setState = setState as typeof this.setState
    this.store = {
      ...state,
      update: (next) => this.update(next),
      start: () => this.start(),
      stop,
      [Symbol.dispose]: stop,
    }
  }

  start(): void {
    if (this.#isStarted) return
    this.#isStopped = false
    this.#isStarted = true
    this.sync()
  }

  stop(): void {
    this.#isStopped = true
    this.#isStarted = false
    this.pipeline?.emptyQueue()
    this.sync()
  }

  update(next: Options): void {
    const { unavailable, element } = this.options
    this.options = next
    const isRedefined = this.tracker.refresh() || subjectOf(next, this.subject) !== this.subject
    const hasMoved =
      this.#findDocument() !== this.document ||
      next.scope !== this.#scope ||
      next.element !== element
    if (isRedefined || hasMoved || this.#isLive() !== this.#wasLive) this.sync()
    else if (next.unavailable !== unavailable) announce(this)
  }

  /** Claims, keeps or gives up the name, to agree with the options, the scopes and the lifetime. */
  readonly sync = (): void => {
    const document = (this.document = this.#findDocument())
    const host = findHost(document)
    // A server may never stop its tools, so nothing there may hold on to them.
    const isOnPage = this.#isStarted && !!document
    if (this.#isStarted) this.#isSupported = !!host
    setStarted(this, isOnPage)
    if (isOnPage && !host) awaitHost(this.sync)
    else stopPolling(this.sync)
    this.#leaveScope?.()
    this.#scope = this.options.scope
    this.#leaveScope = isOnPage ? this.#scope?.rules.subscribe(this.sync) : undefined

    const { subject } = this
    const hasLeft = this.#wasLive && !this.#isLive()
    this.#wasLive = this.#isLive()
    this.subject = subjectOf(this.options, subject)
    this.pin = pinOf(this.options, this.subject)
    if (isOnPage && this.follow?.isBeingReplaced) this.#isElsewhere ??= markPlace(this)
    if (hasLeft || this.subject !== subject) {
      this.endLifetime(this.#wasLive ? otherSubject(this) : GONE)
    }

    const isWanted = this.#isStarted && this.#isLive() && !this.heldBackBy()
    const error = isWanted ? this.tracker.error() : undefined
    const definition = isWanted && !error && !this.isIncomplete ? this.definition : undefined
    this.published = this.definition && (this.pin?.publish(this.definition) ?? this.definition)
    const previous = this.name
    this.name = document && definition && nameIn(document, host, definition.name)
    if (isOnPage && !this.name) noteHiddenChange(subject, this.subject)
    if (previous !== this.name) previous?.setClaim(this)
    if (this.name) this.name.setClaim(this, this.published)
    else this.report(error ? 'error' : 'idle', error)
  }

  /** What the definition is made of, and the document in which to offer it. */
  settings(): ToolSettings {
    return this.options
  }

  heldBackBy(): HeldBack | undefined {
    return heldBackBy(this.options)
  }

  report(status: ToolStatus, error?: Error): void {
    const isRegistered = status === 'registered'
    const isCallable = isRegistered || !this.#isSupported
    const isHolder = this.name?.holder() === this
    if (isHolder && globalThis.document) noteSubject(this.subject, isCallable)
    // Without its validator a tool stays listed, since each call tries to load it again.
    if (isRegistered) error = this.tracker.preload()
    this.setState({
      status: error ? 'error' : status,
      isSupported: this.#isSupported,
      isRegistered,
      error: error ?? null,
    })
    inDevelopment((advice) => advice.adviseOnTool(this, startedTools))
    announce(this)
  }

  admit(source: CallSource): void {
    if (!this.#isLive()) throw new Refusal(GONE)
    const error = this.tracker.error()
    if (error) throw error
    if (source !== 'agent') return
    followedScreen()?.admit(this)
    if (this.heldBackBy()) throw new Refusal(COVERED)
  }

  /** On a page that is being replaced, `actsOn` or the address may name the next record already. */
  mayActOnOldPage(): boolean {
    return !!this.#isElsewhere?.() && !!this.follow?.isBeingReplaced?.()
  }

  callAsAgent(input: unknown, signal?: AbortSignal, deadline?: AbortSignal): Promise<unknown> {
    return this.call({ input, source: 'agent', signal, deadline })
  }

  call({ input = {}, ...request }: CallRequest): Promise<unknown> {
    const { concurrency, annotations } = this.options
    const isQueued = concurrency ? concurrency !== 'parallel' : !annotations?.readOnlyHint
    const prepare = (given: unknown) => this.tracker.checkArguments(given)
    return this.send({ ...request, input, isQueued, prepare })
  }

  send(request: CallRequest): Promise<unknown> {
    // In place, since the sender may go on to read the input.
    Object.assign(request, this.pin?.check(request, this.definition))
    return (this.pipeline ??= createPipeline(this)).call(request)
  }

  onExecuting(isExecuting: boolean): void {
    this.setState({ isExecuting })
  }

  endLifetime(reason: string): void {
    this.pipeline?.endLifetime(reason)
  }

  /** Its `lifetime` goes on. That includes the time before it starts, and behind a modal. */
  #isLive() {
    return !this.#isStopped && !this.isDetached && isEnabledInScope(this.options)
  }

  #findDocument() {
    return this.settings().document ?? globalThis.document
  }
}
