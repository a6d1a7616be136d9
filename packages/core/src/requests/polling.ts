// Tells the reads that a page repeats by itself from those that a call led to. In doubt a read is
// the call's, since a late answer does less harm than one that describes the old page.
import { pathOf, type PageRequest } from './request.js'

/** Reads that begin closer together are one burst, as when two components want the same data. */
const BURST_MS = 30
/** Two parts of a page may read one address in turn. A third read in a row is polling. */
const POLLING_ROUND = 3
/** A long poll asks again this soon after its reply. */
const RENEWAL_MS = 100
/** A call's own read may look like a renewal, so a renewal gets this long to end. */
const RENEWAL_GRACE_MS = 1000

export interface PollingJudge {
  /** Reports `request` if it is polling, now or later. `earlier` are the watch's other requests. */
  judge(request: PageRequest, earlier: readonly PageRequest[]): void
  stop(): void
}

function repeats(request: PageRequest, other: PageRequest): boolean {
  if (other.path !== request.path || request.startTime - other.startTime < BURST_MS) return false
  // Pages of a list are read one after another, each with its own query.
  if (other.state === 'open' && !other.status) return true
  return other.url.href === request.url.href && !!other.status && other.status < 400
}

export function createPollingJudge(onPolling: (request: PageRequest) => void): PollingJudge {
  const since = performance.now()
  const rounds = new WeakMap<PageRequest, number>()
  const longPolls = new Set<string>()
  /** The browser also times the requests that began before there was a wrapper. */
  const timed: PerformanceEntry[] = []
  // jsdom has no such observer.
  const observer =
    globalThis.PerformanceObserver &&
    new PerformanceObserver((list) => timed.push(...list.getEntries()))
  observer?.observe({ type: 'resource' })

  /** It follows at once on the reply to a request of the same path that was open before the call. */
  function renewsLongPoll({ path, startTime }: PageRequest) {
    timed.push(...(observer?.takeRecords() ?? []))
    return (timed as PerformanceResourceTiming[]).some(
      (entry) =>
        entry.startTime < since &&
        entry.responseEnd > Math.max(since, startTime - RENEWAL_MS) &&
        entry.responseStatus !== 0 &&
        pathOf(new URL(entry.name)) === path,
    )
  }

  function judge(request: PageRequest, earlier: readonly PageRequest[]) {
    if (request.isWrite) return
    if (longPolls.has(request.path)) return onPolling(request)
    if (renewsLongPoll(request)) {
      longPolls.add(request.path)
      setTimeout(onPolling, RENEWAL_GRACE_MS, request)
    }
    // After a write, a page reads again what it has read before, and the answer must show that.
    const writes = earlier.filter((other) => other.isWrite && !other.background)
    const lastWrite = Math.max(0, ...writes.map((write) => write.endTime ?? 0))
    const repeated = earlier.filter(
      (other) => !other.isWrite && other.startTime >= lastWrite && repeats(request, other),
    )
    const round = 1 + Math.max(0, ...repeated.map((other) => rounds.get(other)!))
    rounds.set(request, round)
    if (round >= POLLING_ROUND) onPolling(request)
  }

  return { judge, stop: () => observer?.disconnect() }
}
