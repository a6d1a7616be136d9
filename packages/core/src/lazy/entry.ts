// Stands in for tools until something could call them. A visitor without an agent downloads no more.
import { addHold } from '../call/holds.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { asOf, tick } from '../tool/clock.js'
import { demand, dormantTools } from '../tool/dormant.js'
import { IDLE } from '../tool/state.js'
import { subjectOf, type Subject } from '../tool/subject.js'
import type { CallTool, ToolState } from '../tool/types.js'

export interface StandIn {
  /** The state until there is a real tool. */
  idle: ToolState
  /** The tool has started. The rest loads as soon as there is a host or a client. */
  start(): void
  stop(): void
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
    read: () => Subject & { document?: Document | undefined },
    adopt: (rest: Rest) => CallTool | undefined,
    onFailure: (state: ToolState) => void,
  ): StandIn
}

/** What a lazy entry is built on, for adapters. */
export function createLazyEntry<Rest>(load: () => Promise<Rest>): LazyEntry<Rest> {
  /** One promise for all tools, so that they go on in the order in which they asked. */
  let loading: Promise<Rest> | undefined

  const entry: LazyEntry<Rest> = {
    standIn(read, adopt, onFailure) {
      let since = 0
      let document: Document | undefined
      let callReal: CallTool | undefined

      async function wake() {
        stopPolling(check)
        const release = addHold('a lazy entry')
        try {
          loading ??= load()
          const rest = await loading
          entry.rest = rest
          // So that the tool keeps its place among the owners of its name.
          asOf(since, () => {
            callReal ??= adopt(rest)
          })
        } catch (error) {
          loading = undefined
          const isSupported = !!findHost(document)
          onFailure({ ...IDLE, status: 'error', isSupported, error: error as Error })
        }
        dormantTools.delete(wake)
        release()
      }

      function check() {
        if (demand.hasClient || findHost(document)) void wake()
      }

      function stop() {
        dormantTools.delete(wake)
        stopPolling(check)
      }

      return {
        idle: IDLE,
        stop,
        start() {
          since = tick()
          document = read().document ?? globalThis.document
          // A server may never stop its tools, so nothing there may hold on to them.
          if (callReal || !document) return
          dormantTools.add(wake)
          awaitHost(check)
          check()
        },
        async call(args, context) {
          const subject = subjectOf(read())
          if (!callReal) await wake()
          if (callReal && subjectOf(read(), subject) === subject) return callReal(args, context)
          const text = `The tool did not run: it ${entry.rest ? 'has left or changed' : 'failed to load'}.`
          return { content: [{ type: 'text', text }], isError: true }
        },
      }
    },
  }
  return entry
}
