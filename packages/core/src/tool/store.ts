import type { Request } from '../call/call.js'
import { GONE, OTHER_SUBJECT, Refusal } from '../call/outcome.js'
import { createPipeline, type Pipeline } from '../call/pipeline.js'
import type { Callable } from '../call/steps.js'
import type { Commit, Follow } from '../call/types.js'
import { inDevelopment } from '../dev/mode.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { claimsOn } from '../registry/names.js'
import type { Owner, SetClaim } from '../registry/ownership.js'
import { tick } from './clock.js'
import { createDescription } from './description.js'
import { isBehindModal, isEnabledInScope, membership, type Scope } from './enclosure.js'
import type { GivenOptions } from './inference.js'
import { startUntil } from './lifetime.js'
import { announce, startedTools, type Monitored } from './monitor.js'
import { createState, IDLE } from './state.js'
import { subjectOf } from './subject.js'
import type { AnyToolOptions, Tool, ToolOptions } from './types.js'

/** A tool that is inert until `start()`, for adapters. A call waits for `commit` before it answers. */
export function createToolStore<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends PropertyKey = never,
>(
  options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  commit?: Commit,
  follow?: Follow,
): Tool<ToolOptions<Args, Result, Input, Output, Keys>>
export function createToolStore(
  options: AnyToolOptions,
  commit?: Commit,
  follow?: Follow,
): Tool<AnyToolOptions> {
  const [state, setState] = createState(IDLE)
  const moveInto = membership(sync)
  /** Made by the first call, which most tools never get. */
  let pipeline: Pipeline | undefined
  /** Set while the tool takes part in the contest for a name. */
  let setClaim: SetClaim | undefined
  let isSupported = false
  let isStarted = false
  let isStopped = false
  // As of the last sync. An app may change its options object in place and pass it again.
  let wasLive = true
  let lastDocument: Document | undefined
  let lastScope: Scope | undefined

  const tool: Callable & Owner & Monitored & { options: AnyToolOptions } = {
    options,
    commit,
    follow,
    subject: subjectOf(options),
    getSnapshot: state.getSnapshot,
    sync,
    admit(source) {
      if (!isLive()) throw new Refusal(GONE)
      const fault = description.fault()
      if (fault) throw fault
      if (source === 'agent' && isBehindModal(tool.options)) {
        throw new Refusal('a dialog is open in front of it. List the tools again.')
      }
    },
    onExecuting: (isExecuting) => setState({ isExecuting }),
    call: (input, context) => call({ input, source: 'local', signal: context?.signal }),
    callAsAgent: (input, signal, deadline) => call({ input, source: 'agent', signal, deadline }),
    report(status, error) {
      const isRegistered = status === 'registered'
      // Without its validator a tool stays listed, since each call tries to load it again.
      if (isRegistered) error = description.preload()
      setState({
        status: error ? 'error' : status,
        isSupported,
        isRegistered,
        error: error ?? null,
      })
      announce(tool)
    },
  }

  const description = createDescription(tool)
  const isLive = () => !isStopped && isEnabledInScope(tool.options)

  function call({ input = {}, ...request }: Request) {
    const { concurrency, annotations } = tool.options
    const isQueued = concurrency ? concurrency !== 'parallel' : !annotations?.readOnlyHint
    pipeline ??= createPipeline(tool)
    return pipeline.call({ ...request, input, isQueued, prepare: description.prepare })
  }

  /** Claims, keeps or gives up the name, to agree with the options and the lifetime. */
  function sync() {
    lastDocument = tool.options.document
    lastScope = tool.options.scope
    const document = lastDocument ?? globalThis.document
    const host = findHost(document)
    // A server may never stop its tools, so nothing there may hold on to them.
    const isOnPage = isStarted && !!document
    if (isStarted) isSupported = !!host
    if (isOnPage) startedTools.add(tool)
    else startedTools.delete(tool)
    moveInto(isOnPage ? lastScope : undefined)
    if (isOnPage && !host) awaitHost(sync)
    else stopPolling(sync)

    const hasLeft = wasLive && !isLive()
    wasLive = isLive()
    if (hasLeft) pipeline?.endLifetime(GONE)

    const isWanted = isStarted && isLive() && !isBehindModal(tool.options)
    const fault = isWanted ? description.fault() : undefined
    const definition = isWanted && !fault ? tool.definition : undefined
    tool.offeredSince = definition && (tool.offeredSince ?? tick())

    const previous = setClaim
    setClaim = host && definition && claimsOn(host, document, definition.name)
    if (previous !== setClaim) previous?.(tool)
    if (setClaim) setClaim(tool, tool.definition)
    else tool.report(fault ? 'error' : 'idle', fault)
  }

  function stop() {
    isStopped = true
    isStarted = false
    pipeline?.emptyQueue()
    sync()
  }

  return {
    ...state,
    call: tool.call!,
    update(next) {
      const { subject } = tool
      const { unavailable } = tool.options
      tool.options = next
      tool.subject = subjectOf(next, subject)
      const isRedefined = description.refresh()
      const hasMoved = next.document !== lastDocument || next.scope !== lastScope

      if (next.name !== subject.name) tool.offeredSince = undefined
      if (tool.subject !== subject) pipeline?.endLifetime(isLive() ? OTHER_SUBJECT : GONE)
      if (isRedefined || hasMoved || tool.subject !== subject || isLive() !== wasLive) sync()
      else if (next.unavailable !== unavailable) announce(tool)
    },
    start() {
      if (isStarted) return
      inDevelopment()?.adviseOnTools()
      isStopped = false
      isStarted = true
      sync()
    },
    stop,
    [Symbol.dispose]: stop,
  }
}

/** Offers a tool to agents from now until `stop()`, or until `signal` aborts. */
export function createTool<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends keyof ToolOptions | 'signal' = never,
>(
  options: ToolOptions<Args, Result, Input, Output, Keys> &
    GivenOptions<Keys> & {
      signal?: AbortSignal | undefined
    },
): Tool<ToolOptions<Args, Result, Input, Output, Keys>> {
  return startUntil(options.signal, createToolStore<Args, Result, Input, Output, Keys>(options))
}
