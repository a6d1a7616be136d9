// For an adapter that stands in for its tools in a way of its own. Ours all use ./store.ts.
import { IDLE } from '../tool/state.js'
import { subjectOf } from '../tool/subject.js'
import type { CallTool } from '../types/call.js'
import type { ToolState } from '../types/store.js'
import type { Subject } from '../types/tool.js'
import { createLoading } from './loading.js'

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
  const loadFor = createLoading(async () => (entry.rest = await load()))

  const entry: LazyEntry<Rest> = {
    standIn(read, adopt, onFailure) {
      let callReal: CallTool | undefined
      const loading = loadFor(
        (rest) => (callReal ??= adopt(rest)),
        onFailure,
        () => read().document,
      )
      return {
        idle: IDLE,
        start() {
          if (!callReal) loading.start()
        },
        stop: loading.stop,
        async call(args, context) {
          const subject = subjectOf(read())
          if (!callReal) await loading.wake()
          if (callReal && subjectOf(read(), subject) === subject) return callReal(args, context)
          const text = `The tool did not run: it ${entry.rest ? 'has left or changed' : 'failed to load'}.`
          return { content: [{ type: 'text', text }], isError: true }
        },
      }
    },
  }
  return entry
}
