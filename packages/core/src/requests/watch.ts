// The watch on the page's requests during one call of an agent.
import { afterDueTimers } from '../host/timers.js'
import { defer } from '../values/deferred.js'
import { followFetch } from './fetch.js'
import { isIgnored } from './ignored.js'
import { createPollingJudge } from './polling.js'
import { listenToRequests, type PageRequest, type WatchedRequest } from './request.js'
import { setFetchHook, wrapFetch } from './wrap-fetch.js'
import { wrapXhr } from './xhr.js'

export interface RequestWatch {
  /** The requests that began since the watch did, oldest first, as they stand now. */
  requests(): WatchedRequest[]
  /** Whether one is open that an answer should wait for. */
  isBusy(): boolean
  /**
   * Resolves once those requests are done, the page has had their bodies, and no further one has
   * followed. `commit` renders, since a render may start the next. It has no time limit, but
   * resolves at `stop()`.
   */
  settled(commit?: () => unknown): Promise<void>
  stop(): void
}

/**
 * Call this only during an agent's call: the first watch wraps `fetch` and `XMLHttpRequest`.
 * `onBusy` runs as a request begins that an answer should wait for.
 */
export function watchRequests(onBusy?: () => void): RequestWatch {
  setFetchHook(followFetch)
  wrapFetch()
  wrapXhr()

  const requests: PageRequest[] = []
  /** Each watch has its own: what repeats during one long call may be all that a shorter one reads. */
  const polls = new Set<PageRequest>()
  const polling = createPollingJudge((request) => {
    polls.add(request)
    onChange()
  })
  let changed = defer()
  let expected = 0
  let isStopped = false

  function onChange() {
    changed.resolve()
    changed = defer()
  }

  const stopListening = listenToRequests({
    onStart(request) {
      if (isIgnored(request.url)) return false
      polling.judge(request, requests)
      requests.push(request)
      if (isAwaited(request)) onBusy?.()
      return true
    },
    async onExpect(promise) {
      expected++
      onBusy?.()
      await promise
      expected--
      onChange()
    },
    onChange,
  })

  const isAwaited = (request: PageRequest) => !request.background && !polls.has(request)
  const awaited = () => requests.filter(isAwaited)
  const isBusy = () =>
    !isStopped && (expected > 0 || awaited().some((request) => request.state === 'open'))

  async function settled(commit?: () => unknown) {
    let count
    do {
      while (isBusy()) await changed.promise
      count = awaited().length
      // The page reads its own copy of a body in a later task, and data libraries tell their
      // components of it in a timer after that.
      await afterDueTimers()
      if (count) await afterDueTimers()
      await commit?.()
    } while (isBusy() || (!isStopped && awaited().length > count))
  }

  function stop() {
    isStopped = true
    stopListening()
    polling.stop()
    onChange()
  }

  function describe(request: PageRequest): WatchedRequest {
    const { method, path, isWrite, status, state } = request
    const background = polls.has(request) ? 'polling' : request.background
    return { method, path, isWrite, status, state, background }
  }

  return { requests: () => requests.map(describe), isBusy, settled, stop }
}
