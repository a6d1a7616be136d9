// The one store under tools and forms. It keeps a name claimed for as long as the options, the scopes
// and the lifetime say so, and sends calls down the pipeline.
import type { Callable, CallRequest } from '../call/call.js'
import { createPipeline, type Pipeline } from '../call/pipeline.js'
import { inDevelopment } from '../dev/mode.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { followedScreen } from '../page/screen.js'
import { announce, setStarted, startedTools } from '../page/tools.js'
import type { Name, Owner } from '../registry/name.js'
import { nameIn } from '../registry/names.js'
import type { Commit, Follow } from '../types/call.js'
import type { Pinned } from '../types/pin.js'
import type { Scope } from '../types/scope.js'
import type { ToolState } from '../types/store.js'
import type { AnyToolOptions, Tool, ToolSettings } from '../types/tool.js'
import { COVERED, GONE, otherSubject, Refusal } from '../values/refusal.js'
import { trackDefinition } from './definition-tracker.js'
import { isEnabledInScope } from './enabled.js'
import { heldBackBy } from './held-back.js'
import { createState } from './state.js'
import { subjectOf } from './subject.js'

/** A tool as the SDK sees it. A form replaces the members in which it differs. */
export interface InnerTool<Options> extends Owner, Callable {
  options: Options & AnyToolOptions
  name?: Name | undefined
  /** Made by the first call, which most tools never get. */
  pipeline?: Pipeline
  /** A form that has left the page has ended its `lifetime`. */
  isDetached?: boolean
  /** A form is not offered until its fields have been read. */
  isIncomplete?: boolean
  /** What the definition is made of, and the document in which to offer it. */
  settings(): ToolSettings
  endLifetime(reason: string): void
  send(request: CallRequest): Promise<unknown>
}

/** Returns the store that apps see, and what a form builds on. */
export function createStore<Options extends AnyToolOptions, State extends ToolState>(
  idle: State,
  options: Options,
  commit: Commit | undefined,
  follow: Follow | undefined,
) {
  const [state, setState] = createState<State | ToolState>(idle)
  let isSupported = false
  let isStarted = false
  let isStopped = false
  // As of the last sync. An app may change its options object in place and pass it again.
  let wasLive = true
  let scope: Scope | undefined
  let leaveScope: (() => void) | undefined

  const tool: InnerTool<Options> = {
    options,
    commit,
    follow,
    subject: subjectOf(options),
    getSnapshot: state.getSnapshot,
    sync,
    settings: () => tool.options,
    heldBackBy: () => heldBackBy(tool.options, tool.attached),
    admit(source) {
      if (!isLive()) throw new Refusal(GONE)
      const error = tracker.error()
      if (error) throw error
      if (source !== 'agent') return
      followedScreen()?.admit(tool)
      if (tool.heldBackBy()) throw new Refusal(COVERED)
    },
    send(request) {
      // In place, since a form goes on to read the input.
      Object.assign(request, tool.pin?.check(request, tool.definition))
      return (tool.pipeline ??= createPipeline(tool)).call(request)
    },
    callAsAgent: (input, signal, deadline) => call({ input, source: 'agent', signal, deadline }),
    onExecuting: (isExecuting) => setState({ isExecuting }),
    endLifetime: (reason) => tool.pipeline?.endLifetime(reason),
    report(status, error) {
      const isRegistered = status === 'registered'
      // Without its validator a tool stays listed, since each call tries to load it again.
      if (isRegistered) error = tracker.preload()
      setState({
        status: error ? 'error' : status,
        isSupported,
        isRegistered,
        error: error ?? null,
      })
      inDevelopment()?.adviseOnTool(tool, startedTools)
      announce(tool)
    },
  }
  const tracker = trackDefinition(tool)

  /** Its `lifetime` goes on. That includes the time before it starts, and behind a modal. */
  const isLive = () => !isStopped && !tool.isDetached && isEnabledInScope(tool.options)
  const findDocument = () => tool.settings().document ?? globalThis.document

  function call({ input = {}, ...request }: CallRequest) {
    const { concurrency, annotations } = tool.options
    const isQueued = concurrency ? concurrency !== 'parallel' : !annotations?.readOnlyHint
    const prepare = (given: unknown) => tracker.checkArguments(given)
    return tool.send({ ...request, input, isQueued, prepare })
  }

  /** Claims, keeps or gives up the name, to agree with the options, the scopes and the lifetime. */
  function sync() {
    const document = (tool.document = findDocument())
    const host = findHost(document)
    // A server may never stop its tools, so nothing there may hold on to them.
    const isOnPage = isStarted && !!document
    if (isStarted) isSupported = !!host
    setStarted(tool, isOnPage)
    if (isOnPage && !host) awaitHost(sync)
    else stopPolling(sync)
    leaveScope?.()
    scope = tool.options.scope
    leaveScope = isOnPage ? scope?.rules.subscribe(sync) : undefined

    const { subject } = tool
    const hasLeft = wasLive && !isLive()
    wasLive = isLive()
    tool.subject = subjectOf(tool.options, subject)
    tool.pin = (tool.subject.actsOn as Partial<Pinned> | undefined)?.['~pin']?.(tool.options)
    if (hasLeft || tool.subject !== subject) tool.endLifetime(wasLive ? otherSubject(tool) : GONE)

    const isWanted = isStarted && isLive() && !tool.heldBackBy()
    const error = isWanted ? tracker.error() : undefined
    const definition = isWanted && !error && !tool.isIncomplete ? tool.definition : undefined
    tool.published = tool.definition && (tool.pin?.publish(tool.definition) ?? tool.definition)
    const previous = tool.name
    tool.name = document && definition && nameIn(document, host, definition.name)
    if (previous !== tool.name) previous?.setClaim(tool)
    if (tool.name) tool.name.setClaim(tool, tool.published)
    else tool.report(error ? 'error' : 'idle', error)
  }

  function stop() {
    isStopped = true
    isStarted = false
    tool.pipeline?.emptyQueue()
    sync()
  }

  const store: Tool<Options> = {
    ...state,
    call: (input, context) => call({ input, source: 'local', signal: context?.signal }),
    update(next) {
      const { unavailable, element } = tool.options
      tool.options = next
      const isRedefined = tracker.refresh() || subjectOf(next, tool.subject) !== tool.subject
      const hasMoved =
        findDocument() !== tool.document || next.scope !== scope || next.element !== element
      if (isRedefined || hasMoved || isLive() !== wasLive) sync()
      else if (next.unavailable !== unavailable) announce(tool)
    },
    start() {
      if (isStarted) return
      isStopped = false
      isStarted = true
      sync()
    },
    stop,
    [Symbol.dispose]: stop,
  }
  return { store, tool, tracker, setState }
}
