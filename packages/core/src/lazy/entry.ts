// Stands in for tools until something could call them. A visitor without an agent downloads no more.
import { createChunkLoader } from '../host/chunk.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { asOf, tick } from '../page/clock.js'
import { addLazyTool, checkLazyTools, hasClient } from '../page/lazy-tools.js'
import { refuseOutright } from '../page/observers.js'
import { addWait } from '../page/waits.js'
import { isEnabledInScope } from '../tool/enabled.js'
import { IDLE } from '../tool/state.js'
import { subjectOf } from '../tool/subject.js'
import type { CallTool } from '../types/call.js'
import type { ToolState } from '../types/store.js'
import type { AnyTool, Subject } from '../types/tool.js'
import { notify } from '../values/notify.js'
import { CANCELLED, GONE, OTHER_SUBJECT, Refusal } from '../values/refusal.js'

export interface StandIn {
  /** The state until there is a real tool. */
  idle: ToolState
  /** The tool has started. The rest loads as soon as there is a host or a client. */
  start(): void
  stop(): void
  /** The options have changed. A call that waits for the rest may have to be refused. */
  update(): void
  /** Loads the rest first. */
  call: CallTool
}

export interface LazyEntry<Rest> {
  /** Set once it has loaded. A tool that is made after that needs no stand-in. */
  rest?: Rest
  /**
   * `read` gives the tool's newest options. `adopt` makes the real tool, unless it is too late for
   * that. `onFailure` gets the state of a tool whose rest did not load.
   */
  standIn(
    read: () => Subject & Pick<AnyTool, 'document' | 'enabled' | 'scope' | 'onError'>,
    adopt: (rest: Rest) => CallTool | undefined,
    onFailure: (state: ToolState) => void,
  ): StandIn
}

/** What a lazy entry is built on, for adapters. */
export function createLazyEntry<Rest>(load: () => Promise<Rest>): LazyEntry<Rest> {
  const loadRest = createChunkLoader(load, (rest) => {
    entry.rest = rest
    // Tools that an earlier attempt left in error get their turn too.
    void checkLazyTools()
  })

  const entry: LazyEntry<Rest> = {
    standIn(read, adopt, onFailure) {
      /** For each call that waits for the rest: refuses it or lets it go on, if it is time to. */
      const calls = new Set<(failure?: Refusal) => void>()
      let since = 0
      let isStopped = false
      let document: Document | undefined
      let callReal: CallTool | undefined
      let removeLazyTool: (() => void) | undefined

      const reviewCalls = (failure?: Refusal) => calls.forEach((review) => review(failure))

      async function wake() {
        stopPolling(check)
        const endWait = addWait('a lazy entry')
        try {
          const rest = (entry.rest = await loadRest())
          removeLazyTool?.()
          // So that the tool keeps its place among the owners of its name.
          asOf(since, () => (callReal ??= adopt(rest)))
          reviewCalls(callReal ? undefined : new Refusal(GONE))
        } catch (cause) {
          const isSupported = !!findHost(document)
          onFailure({ ...IDLE, status: 'error', isSupported, error: cause as Error })
          reviewCalls(new Refusal('it failed to load.', { cause }))
        }
        endWait()
      }

      function check() {
        if (entry.rest || hasClient() || findHost(document)) return wake()
      }

      /** Applies the main entry's rules for a call that has yet to reach `execute`. */
      const callLater: CallTool = (args, context) =>
        new Promise((resolve) => {
          const signal = context?.signal
          const subject = subjectOf(read())
          const onChange = () => review()
          const unsubscribe = read().scope?.rules.subscribe(onChange)

          function findRefusal() {
            if (signal?.aborted) return new Refusal(CANCELLED)
            if (isStopped || !isEnabledInScope(read())) return new Refusal(GONE)
            if (subjectOf(read(), subject) !== subject) return new Refusal(OTHER_SUBJECT)
          }

          function review(failure?: Refusal) {
            const refusal = findRefusal() ?? failure
            if (!refusal && !callReal) return
            calls.delete(review)
            unsubscribe?.()
            signal?.removeEventListener('abort', onChange)
            if (!refusal) return resolve(callReal!(args, context))

            const outcome = signal?.aborted ? 'cancelled' : 'refused'
            if (!signal?.aborted) void notify(read().onError, refusal)
            resolve(refuseOutright(subject.name, args, refusal, { source: 'local', outcome }))
          }

          calls.add(review)
          signal?.addEventListener('abort', onChange)
          review()
          if (calls.size) void wake()
        })

      return {
        idle: IDLE,
        start() {
          isStopped = false
          since = tick()
          document = read().document ?? globalThis.document
          // A server may never stop its tools, so nothing there may hold on to them.
          if (callReal || !document) return
          removeLazyTool = addLazyTool(check)
          awaitHost(check)
          void check()
        },
        stop() {
          isStopped = true
          removeLazyTool?.()
          stopPolling(check)
          reviewCalls()
        },
        update: () => reviewCalls(),
        call: (args, context) => (callReal ?? callLater)(args, context),
      }
    },
  }
  return entry
}
