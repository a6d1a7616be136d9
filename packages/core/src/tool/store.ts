import { inDevelopment } from '../dev/mode.js'
import { UNAVAILABLE } from '../call/outcome.js'
import { createPipeline, type Callable } from '../call/pipeline.js'
import { checkShape, loadParser } from '../schema/validation.js'
import type { Outline } from './comparison.js'
import { define, type Definition } from './definition.js'
import { errorText } from '../call/errors.js'
import { awaitHost, findHost } from '../host/host.js'
import type { GivenOptions } from './inference.js'
import { isEnabled, startUntil } from './lifetime.js'
import { announce, startedTools, type Monitored } from './monitor.js'
import { claimsOn } from '../registry/names.js'
import type { Owner, SetClaim } from '../registry/ownership.js'
import { stopPolling } from '../host/poll.js'
import { createState, IDLE } from './state.js'
import type { AnyToolOptions, Commit, Tool, ToolOptions } from './types.js'

/**
 * A tool that is inert until `start()`, for adapters. A call waits for `commit` before it answers.
 */
export function createToolStore<
  Args = Record<string, unknown>,
  Result = unknown,
  const Input extends object = object,
  const Output extends object = object,
  Keys extends PropertyKey = never,
>(
  options: ToolOptions<Args, Result, Input, Output, Keys> & GivenOptions<Keys>,
  commit?: Commit,
): Tool<ToolOptions<Args, Result, Input, Output, Keys>>
export function createToolStore(options: AnyToolOptions, commit?: Commit): Tool<AnyToolOptions> {
  const [state, setState] = createState(IDLE)
  const outline: Outline = []
  /** Why the options describe no tool. */
  let fault: Error | undefined
  /** Set while the tool takes part in the contest for a name. */
  let setClaim: SetClaim | undefined
  let isSupported = false
  let isStarted = false
  let isStopped = false
  // As of the last sync. An app may change its options object in place and pass it again.
  let wasEnabled: boolean
  let lastDocument: Document | undefined

  const tool: Callable & Owner & Monitored & { options: AnyToolOptions } = {
    options,
    commit,
    getSnapshot: state.getSnapshot,
    check: requireDefinition,
    onExecuting: (isExecuting) => setState({ isExecuting }),
    call(input = {}, context) {
      const { concurrency, annotations } = tool.options
      const answer = pipeline.call({
        input,
        signal: context?.signal ?? new AbortController().signal,
        isQueued: concurrency ? concurrency !== 'parallel' : !annotations?.readOnlyHint,
        prepare,
      })
      announce(tool, { args: input, answer })
      return answer
    },
    report(status, error) {
      setState({ status, isSupported, isRegistered: status === 'registered', error: error ?? null })
      announce(tool)
    },
  }

  const pipeline = createPipeline(tool)

  function requireDefinition() {
    if (isStopped || !isEnabled(tool.options)) throw new Error(UNAVAILABLE)
    const definition = tool.definition ?? redefine()
    if (fault) throw fault
    return definition!
  }

  async function prepare(input: unknown) {
    const { inputSchema, outputSchema, validate } = tool.options
    const definition = requireDefinition()
    if (validate === false) return { args: input }
    checkShape(input)
    // Both load first, so that a missing validator is known before the action has run.
    const parseArgs = await loadParser(inputSchema, definition.inputSchema)
    const parseResult = await loadParser(outputSchema, definition.outputSchema)
    return { args: parseArgs ? await parseArgs(input) : input, parseResult }
  }

  function redefine(): Definition | undefined {
    try {
      tool.definition = define(tool.options, tool.definition, outline)
      fault = undefined
    } catch (error) {
      tool.definition = undefined
      // A new error on each update would make a component that shows it render for ever.
      if (errorText(error) !== fault?.message) fault = new Error(errorText(error))
    }
    return tool.definition
  }

  /** Claims, keeps or gives up the name, to agree with the options and the lifetime. */
  function sync() {
    wasEnabled = isEnabled(tool.options)
    lastDocument = tool.options.document
    const document = lastDocument ?? globalThis.document
    const host = findHost(document)
    if (isStarted) isSupported = !!host
    // A server may never stop its tools, so nothing there may hold on to them.
    if (isStarted && document) startedTools.add(tool)
    else startedTools.delete(tool)
    if (isStarted && !host && document) awaitHost(sync)
    else stopPolling(sync)

    const isOffered = isStarted && wasEnabled
    const definition = isOffered ? (tool.definition ?? redefine()) : undefined
    const previous = setClaim
    setClaim = host && definition && claimsOn(host, definition.name)

    if (!isOffered) pipeline.refuseWaiting()
    if (previous !== setClaim) previous?.(tool)
    if (setClaim) setClaim(tool, tool.definition)
    else if (isOffered && fault) tool.report('error', fault)
    else tool.report('idle')
  }

  function stop() {
    isStopped = true
    isStarted = false
    sync()
  }

  return {
    ...state,
    call: tool.call,
    update(next) {
      const before = tool.definition ?? fault
      tool.options = next
      const after = redefine() ?? fault
      if (after !== before || isEnabled(next) !== wasEnabled || next.document !== lastDocument)
        sync()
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
