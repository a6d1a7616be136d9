// Follows a call of `fetch` to the end of its body. The page gets the same response or the same error.
import {
  createRequest,
  endRequest,
  hasRequestListeners,
  receiveHeaders,
  startRequest,
  type PageRequest,
} from './request.js'
import type { FetchHook } from './wrap-fetch.js'

/** The requests that have no reply yet, each with the wrapper that saw it. */
const unanswered = new Map<PageRequest, number>()

function readRequest([input, init]: unknown[]): PageRequest | undefined {
  // Not by `instanceof`, which fails for the `Request` of a frame or a polyfill.
  const given = (input as Partial<Request> | undefined)?.url ? (input as Request) : undefined
  const options = init as RequestInit | null | undefined
  const method = options?.method ?? given?.method ?? 'GET'
  const request = createRequest(String(method), String(given?.url ?? input))
  const isBeacon =
    (options?.keepalive ?? given?.keepalive) || (options?.mode ?? given?.mode) === 'no-cors'
  if (request && isBeacon) request.background = 'beacon'
  return request
}

/** Another script's wrapper, between two of ours, is passing on a request that we follow already. */
function isPassedOn({ method, path }: PageRequest, layer: number): boolean {
  return [...unanswered].some(
    ([outer, outerLayer]) => outerLayer > layer && outer.method === method && outer.path === path,
  )
}

function fail(request: PageRequest, error: unknown, [input, init]: unknown[]) {
  const signal = (init as RequestInit | undefined)?.signal ?? (input as Request).signal
  const isTimeout = (error as Error | undefined)?.name === 'TimeoutError'
  endRequest(request, signal?.aborted && !isTimeout ? 'aborted' : 'lost')
}

/** Reads a copy of the body, which ends when the page's own does. */
async function followBody(request: PageRequest, response: Response) {
  let copy: ReadableStreamDefaultReader | undefined
  let isStream = false
  receiveHeaders(
    request,
    response.status,
    (name) => response.headers.get(name),
    () => {
      isStream = true
      // A copy that stayed open would keep the connection after the page has cancelled its stream.
      copy?.cancel().catch(() => {})
    },
  )
  if (!isStream && response.body && !response.bodyUsed && !response.body.locked) {
    copy = response.clone().body!.getReader()
    while (!(await copy.read()).done);
    // Firefox hands a body to `json()` and the like by way of another thread, so the page's own read
    // may end later. This one takes the same way, behind it.
    await new Response('.').text()
  }
  if (!isStream) endRequest(request, 'done')
}

export const followFetch: FetchHook = (send, args, layer) => {
  const request = hasRequestListeners() ? readRequest(args) : undefined
  if (!request || isPassedOn(request, layer) || !startRequest(request)) return send()

  function onResponse(response: Response) {
    unanswered.delete(request!)
    // An app's tests may answer with an object that has only a part of a `Response`.
    if (typeof response?.clone === 'function' && response.headers) {
      followBody(request!, response).catch((error) => fail(request!, error, args))
    } else {
      request!.status = response?.status
      endRequest(request!, 'done')
    }
    return response
  }

  function onError(error: unknown): never {
    unanswered.delete(request!)
    fail(request!, error, args)
    throw error
  }

  unanswered.set(request, layer)
  try {
    // The page gets the derived promise. With the first one, our listener would count as handling
    // its rejection, and the page's error reporting would miss it.
    return Promise.resolve(send() as Promise<Response>).then(onResponse, onError)
  } catch (error) {
    onError(error)
  }
}
