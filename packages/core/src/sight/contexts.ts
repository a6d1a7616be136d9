// The pieces of data that the page shows to agents. The lazy entries ship this file as it is, so it
// only keeps the options: ./snapshot.ts reads them.
import { inDevelopment } from '../dev/mode.js'
import { keep } from '../page/keep.js'
import { startUntil } from '../tool/signal.js'
import type { Commit } from '../types/call.js'
import { notify } from '../values/notify.js'
import type { PageContext, PageContextOptions } from './types.js'

interface StartedContext {
  options: PageContextOptions
  commit: Commit | undefined
}

const started = new Set<StartedContext>()

/** Oldest first. */
export function startedContexts(): PageContextOptions[] {
  return [...started].map(({ options }) => options)
}

/** Resolves once each context has its newest value. A call waits only for its own tool's framework. */
export function commitContexts(): Promise<unknown> {
  const commits = new Set([...started].map(({ commit }) => commit))
  return Promise.all([...commits].map((commit) => notify(commit, undefined)))
}

/** A context that is inert until `start()`, for adapters. */
export function createPageContextStore(options: PageContextOptions, commit?: Commit): PageContext {
  const context = { options, commit }
  const stop = () => void started.delete(context)
  return {
    update(next) {
      context.options = next
    },
    start() {
      inDevelopment((advice) => advice.adviseOnContext(context.options))
      keep(started, context)
    },
    stop,
    [Symbol.dispose]: stop,
  }
}

/**
 * Shows agents a piece of the page as data, until `stop()` or until `signal` aborts. It needs `describePage()`.
 * @example createPageContext({ name: 'order', description: 'The open order.', value: order })
 */
export function createPageContext(
  options: PageContextOptions & { signal?: AbortSignal | undefined },
): PageContext {
  return startUntil(options.signal, createPageContextStore(options))
}
