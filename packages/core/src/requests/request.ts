// One request of the page, and who hears of it. ./fetch.ts and ./xhr.ts keep it up to date.
import { maskAddress } from '../dom/address.js'
import { defer } from '../values/deferred.js'

/** A body of unknown length that takes longer than this is taken for a stream. */
const UNSIZED_BODY_MS = 1500
/** A file above this size is no data for the page to show, and is treated as if its length were unknown. */
const MAX_SIZED_BYTES = 5_000_000
/** A request that has been prepared but not sent for this long may never be. */
const UNSENT_MS = 1000
const STREAM_TYPE = /event-stream|ndjson|jsonl|json-seq|stream\+json|x-mixed-replace/i
const READING_METHOD = /^(GET|HEAD|OPTIONS|QUERY)$/

/** What an agent may be told of a request. It has no body, header or query. */
export interface WatchedRequest {
  readonly method: string
  /** With the origin in front, if that is not the page's, and with `***` for a credential. */
  readonly path: string
  /** Judged by the method alone. */
  readonly isWrite: boolean
  /** Missing until the reply begins, and for a reply that the page itself may not read. */
  readonly status: number | undefined
  /** `lost` is a lost connection or a time limit. `aborted` is the page's own doing. */
  readonly state: 'open' | 'done' | 'lost' | 'aborted'
  /** Set if no answer waits for it. A `slow` one has a body that may or may not be a stream. */
  readonly background: 'beacon' | 'stream' | 'slow' | 'polling' | undefined
}

type Mutable<Type> = { -readonly [Key in keyof Type]: Type[Key] }

export interface PageRequest extends Mutable<WatchedRequest> {
  readonly url: URL
  readonly startTime: number
  endTime?: number
}

export interface RequestListener {
  /** Returns whether it follows the request. */
  onStart(request: PageRequest): boolean
  /** A request is about to start. `promise` resolves once it has, or has been given up on. */
  onExpect(promise: Promise<void>): void
  onChange(): void
}

const listeners = new Set<RequestListener>()

/** Returns the function that stops listening. */
export function listenToRequests(listener: RequestListener): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export function hasRequestListeners(): boolean {
  return listeners.size > 0
}

export function pathOf({ origin, pathname }: URL): string {
  // Java's servers put the session's id after a semicolon.
  return (origin === location.origin ? '' : origin) + maskAddress(pathname.replace(/;[^/]*/g, ''))
}

/** Gives nothing for an address that reaches no server. The path of a `data:` address is its body. */
export function createRequest(method: string, address: string): PageRequest | undefined {
  if (!URL.canParse(address, document.baseURI)) return
  const url = new URL(address, document.baseURI)
  if (!url.protocol.startsWith('http')) return
  method = method.toUpperCase()
  return {
    method,
    url,
    path: pathOf(url),
    isWrite: !READING_METHOD.test(method),
    status: undefined,
    state: 'open',
    background: undefined,
    startTime: performance.now(),
  }
}

/** Keeps watches busy for a request that is about to start. Returns the function that ends this. */
export function expectRequest(): () => void {
  const { promise, resolve } = defer()
  setTimeout(resolve, UNSENT_MS)
  listeners.forEach((listener) => listener.onExpect(promise))
  return resolve
}

/** Returns whether any watch follows it. */
export function startRequest(request: PageRequest): boolean {
  return [...listeners].map((listener) => listener.onStart(request)).includes(true)
}

/** The reply's headers have come. `onStream` runs if its body turns out to be a stream. */
export function receiveHeaders(
  request: PageRequest,
  status: number,
  readHeader: (name: string) => string | null,
  onStream?: () => void,
): void {
  request.status = status || undefined
  function takeForStream(kind: 'stream' | 'slow') {
    if (request.state !== 'open') return
    request.background ??= kind
    listeners.forEach((listener) => listener.onChange())
    onStream?.()
  }
  const length = Number(readHeader('Content-Length') ?? Infinity)
  if (STREAM_TYPE.test(readHeader('Content-Type') ?? '')) takeForStream('stream')
  else if (!(length <= MAX_SIZED_BYTES)) setTimeout(takeForStream, UNSIZED_BODY_MS, 'slow')
}

export function endRequest(request: PageRequest, state: 'done' | 'lost' | 'aborted'): void {
  if (request.state !== 'open') return
  request.state = state
  request.endTime = performance.now()
  listeners.forEach((listener) => listener.onChange())
}
