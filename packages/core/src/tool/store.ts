// The one store under tools and forms. It keeps a name claimed for as long as the options, the scopes
// and the lifetime say so, and sends calls down the pipeline. forms/store.ts adds what differs.
import type { Callable, CallRequest } from '../call/call.js'
import { createPipeline, type Pipeline } from '../call/pipeline.js'
import { inDevelopment } from '../dev/mode.js'
import { awaitHost, findHost, type Host } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { isBehindModal } from '../page/modals.js'
import { announce, setStarted, startedTools, type PageTool } from '../page/tools.js'
import type { Claim, Owner } from '../registry/name.js'
import { claimName, releaseName } from '../registry/names.js'
import type { CallSource, Commit, Follow } from '../types/call.js'
import type { Scope } from '../types/scope.js'
import type { ToolState, ToolStatus } from '../types/store.js'
import type { AnyToolOptions, Definition, Subject, ToolSettings } from '../types/tool.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../values/refusal.js'
import { DefinitionTracker } from './definition-tracker.js'
import { isEnabled, isEnabledInScope } from './enabled.js'
import { BaseStore } from './state.js'
import { subjectOf } from './subject.js'

export class ToolStore<Options extends AnyToolOptions, State extends ToolState>
  extends BaseStore<Options, State>
  implements PageTool, Owner, Callable
{
  readonly isForm: boolean = false
  readonly tracker: DefinitionTracker = new DefinitionTracker(this)
  claim: Claim | undefined
  protected isStarted = false
  private isStopped = false
  private isSupported = false
  /** Made by the first call, which most tools never get. */
  protected pipeline: Pipeline | undefined

  // As of the last sync. An app may change its options object in place and pass it again.
  subject: Subject
  document: Document | undefined
  host: Host | undefined
  private scope: Scope | undefined
  private wasLive = true

  private readonly resync = () => this.sync()
  private leaveScope: (() => void) | undefined

  constructor(
    idle: State,
    public options: Options,
    readonly commit: Commit | undefined,
    readonly follow: Follow | undefined,
  ) {
    super(idle)
    this.subject = subjectOf(options)
  }

  get definition(): Definition | undefined {
    return this.tracker.definition
  }

  update(options: Options): void {
    const { unavailable } = this.options
    this.options = options
    const hasChanged =
      this.tracker.refresh() ||
      this.isLive() !== this.wasLive ||
      subjectOf(options, this.subject) !== this.subject ||
      this.findDocument() !== this.document ||
      options.scope !== this.scope
    if (hasChanged) this.sync()
    else if (options.unavailable !== unavailable) announce(this)
  }

  start(): void {
    if (this.isStarted) return
    this.isStopped = false
    this.isStarted = true
    this.sync()
  }

  stop(): void {
    this.isStopped = true
    this.isStarted = false
    this.pipeline?.emptyQueue()
    this.sync()
  }

  /** Claims, keeps or gives up the name, to agree with the options, the scopes and the lifetime. */
  sync(): void {
    const document = (this.document = this.findDocument())
    this.host = findHost(document)
    const isActive = this.isActive()
    if (isActive) this.isSupported = !!this.host
    // A server may never stop its tools, so nothing there may hold on to them.
    this.syncSubscriptions(isActive && !!document)
    this.syncLifetime()

    const isWanted = this.isWanted()
    const error = isWanted ? this.tracker.error() : undefined
    if (isWanted && !error && document && this.isReady()) return claimName(this, document)
    releaseName(this)
    if (error) this.report('error', error)
    else this.report(isWanted && this.host ? 'pending' : 'idle')
  }

  private syncSubscriptions(isOnPage: boolean) {
    setStarted(this, isOnPage)
    if (isOnPage && !this.host) awaitHost(this.resync)
    else stopPolling(this.resync)

    if (!isOnPage || this.options.scope !== this.scope) {
      this.leaveScope?.()
      this.leaveScope = undefined
    }
    this.scope = this.options.scope
    if (isOnPage) this.leaveScope ??= this.scope?.rules.subscribe(this.resync)
  }

  private syncLifetime() {
    const { subject, wasLive } = this
    const isLive = (this.wasLive = this.isLive())
    this.subject = subjectOf(this.options, subject)
    const hasMovedOn = this.subject !== subject
    if (isLive && hasMovedOn) this.pipeline?.endLifetime(OTHER_SUBJECT)
    else if (!isLive && (wasLive || hasMovedOn)) this.onLeave()
  }

  report(status: ToolStatus, error?: Error): void {
    const isRegistered = status === 'registered'
    // Without its validator a tool stays listed, since each call tries to load it again.
    if (isRegistered) error = this.tracker.preload()
    const state: Partial<ToolState> = {
      status: error ? 'error' : status,
      isSupported: this.isSupported,
      isRegistered,
      error: error ?? null,
    }
    this.setState(state as Partial<State>)
    inDevelopment()?.adviseOnTool(this, startedTools())
    announce(this)
  }

  heldBackBy(): 'scope' | 'modal' | undefined {
    if (!isEnabled(this.options)) return
    if (!isEnabledInScope(this.options)) return 'scope'
    return isBehindModal(this.options.scope) ? 'modal' : undefined
  }

  /** Agents should see the tool, provided that its options are good and its name is free. */
  isWanted(): boolean {
    return this.isActive() && isEnabled(this.options) && !this.heldBackBy()
  }

  admit(source: CallSource): void {
    if (!this.isLive()) throw new Refusal(GONE)
    const error = this.tracker.error()
    if (error) throw error
    if (source === 'agent' && this.heldBackBy()) {
      throw new Refusal('a dialog is open in front of it. List the tools again.')
    }
  }

  /** Sends a call down the pipeline as it is. */
  send(request: CallRequest): Promise<unknown> {
    return (this.pipeline ??= createPipeline(this)).call(request)
  }

  call(source: CallSource, input: unknown = {}, signal?: AbortSignal, deadline?: AbortSignal) {
    const { concurrency, annotations } = this.options
    const isQueued = concurrency ? concurrency !== 'parallel' : !annotations?.readOnlyHint
    const prepare = (given: unknown) => this.tracker.checkArguments(given)
    return this.send({ input, source, signal, deadline, isQueued, prepare })
  }

  // A form replaces what follows.

  callAsAgent(input: unknown, signal?: AbortSignal, deadline?: AbortSignal): Promise<unknown> {
    return this.call('agent', input, signal, deadline)
  }

  onExecuting(isExecuting: boolean): void {
    this.setState({ isExecuting } as Partial<State>)
  }

  settings(): ToolSettings {
    return this.options
  }

  protected findDocument(): Document | undefined {
    return this.options.document ?? globalThis.document
  }

  /** It counts among the page's tools. */
  protected isActive(): boolean {
    return this.isStarted
  }

  /** Its definition is complete. */
  protected isReady(): boolean {
    return true
  }

  /** Its `lifetime` goes on. That includes the time before it starts, and behind a modal. */
  isLive(): boolean {
    return !this.isStopped && isEnabledInScope(this.options)
  }

  protected onLeave(): void {
    this.pipeline?.endLifetime(GONE)
  }
}
