// Loads the rest of the SDK once something could call a tool. A visitor without an agent never does.
import { createChunkLoader } from '../host/chunk.js'
import { awaitHost, findHost } from '../host/host.js'
import { stopPolling } from '../host/poll.js'
import { asOf, tick } from '../page/clock.js'
import { addLazyTool, checkLazyTools, hasClient, loadedChunks } from '../page/lazy-tools.js'
import { addWait } from '../page/waits.js'
import { IDLE } from '../tool/state.js'
import type { ToolState } from '../types/store.js'

export interface Loading {
  /** Loads as soon as there is a host or a client. */
  start(): void
  stop(): void
  /** Loads now. Resolves once one of the two listeners has heard how that went. */
  wake(): Promise<void>
}

/** Returns the function that makes each tool's `Loading`. They all share one request. */
export function createLoading<Rest>(load: () => Promise<Rest>) {
  // Tools that an earlier attempt left in error get their turn once the chunk is there.
  const loadRest = createChunkLoader(load, checkLazyTools)

  return (
    onLoad: (rest: Rest) => void,
    onFailure: (state: ToolState) => void,
    readDocument?: () => Document | undefined,
  ): Loading => {
    let since = 0
    let remove: (() => void) | undefined

    const hasHost = () => !!findHost(readDocument?.() ?? globalThis.document)

    function handOver(rest: Rest) {
      loadedChunks().set(load, rest)
      stop()
      // So that the tool keeps its place among the owners of its name.
      asOf(since, () => onLoad(rest))
    }

    function fail(error: Error) {
      onFailure({ ...IDLE, status: 'error', isSupported: hasHost(), error })
    }

    function wake() {
      stopPolling(check)
      return loadRest().then(handOver).catch(fail).finally(addWait('a lazy entry'))
    }

    function check() {
      if (hasClient() || hasHost()) return wake()
    }

    function stop() {
      remove?.()
      stopPolling(check)
    }

    function start() {
      since = tick()
      // A server may never stop its tools, so nothing there may hold on to them.
      if (!globalThis.document) return
      remove = addLazyTool(check)
      awaitHost(check)
      void check()
    }

    return { start, stop, wake }
  }
}
