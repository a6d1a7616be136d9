import type { Definition } from '../tool/definition.js'
import { notify } from './errors.js'
import { runAction } from './action.js'
import { errorResult } from './results.js'
import type { CallTool, Commit, AnyToolOptions } from '../tool/types.js'
import { checkShape, loadParser } from '../schema/validation.js'

export const UNAVAILABLE = 'The tool did not run: it is no longer available.'

/** The tool as calls see it. They read it afresh at each step. */
export interface Callable {
  options: AnyToolOptions
  /** Throws if the tool cannot take a call. */
  requireDefinition(): Definition
}

/** The calls of one tool: the function that makes one, and one that refuses those still waiting. */
export function createCalls(
  tool: Callable,
  onExecuting: (isExecuting: boolean) => void,
  commit: Commit | undefined,
): [call: CallTool, refuseWaiting: () => void] {
  /** For each call that has not reached `execute`, the function that ends it. */
  const waiting = new Set<(reason: unknown) => void>()
  let queue: Promise<unknown> | undefined
  let unanswered = 0

  async function answer(input: unknown, signal: AbortSignal, turn: Promise<unknown> | undefined) {
    let interrupt!: (reason: unknown) => void
    let hasRun = false
    let result: unknown

    async function run() {
      tool.requireDefinition()
      signal.throwIfAborted()
      waiting.add(interrupt)
      await turn

      const { inputSchema, outputSchema, validate } = tool.options
      const definition = tool.requireDefinition()
      let args = input
      let parseResult
      if (validate !== false) {
        checkShape(input)
        // Both load first, so that a missing validator is known before the action has run.
        const parseArgs = await loadParser(inputSchema, definition.inputSchema)
        parseResult = await loadParser(outputSchema, definition.outputSchema)
        if (parseArgs) args = await parseArgs(input)
      }

      // An interrupted call is answered already. This only keeps it from running as well.
      hasRun = !signal.aborted && waiting.delete(interrupt)
      return hasRun && runAction(tool.options, args, { signal }, parseResult)
    }

    try {
      result = await new Promise((resolve, reject) => {
        interrupt = reject
        signal.addEventListener('abort', interrupt)
        unanswered++
        run().then(resolve, reject)
        onExecuting(true)
      })
    } catch (error) {
      if (!signal.aborted) notify(tool.options.onError, error)
      result = errorResult(signal.aborted ? 'The call was cancelled.' : error)
    }
    signal.removeEventListener('abort', interrupt)
    waiting.delete(interrupt)
    // Before the commit, so that the page that the agent sees next is no longer busy.
    onExecuting(--unanswered > 0)
    if (hasRun) await notify(commit, undefined)
    return result
  }

  return [
    (input = {}, context) => {
      const { concurrency, annotations } = tool.options
      const isParallel = concurrency ? concurrency === 'parallel' : annotations?.readOnlyHint
      const turn = isParallel ? undefined : queue
      const answered = answer(input, context?.signal ?? new AbortController().signal, turn)
      // A call that leaves early must not let the next one overtake a call that still runs.
      if (!isParallel) queue = answered.then(() => turn)
      return answered
    },
    () => {
      waiting.forEach((interrupt) => interrupt(new Error(UNAVAILABLE)))
      waiting.clear()
    },
  ]
}
