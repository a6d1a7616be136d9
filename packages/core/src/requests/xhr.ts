// Follows `XMLHttpRequest`. It wraps the prototype, which every kept reference to the class shares.
import {
  createRequest,
  endRequest,
  expectRequest,
  hasRequestListeners,
  receiveHeaders,
  startRequest,
  type PageRequest,
} from './request.js'

const ENDINGS = { load: 'done', error: 'lost', timeout: 'lost', abort: 'aborted' } as const

const wrapped = new WeakSet<object>()
/** What `open` was given, until `send`. */
const opened = new WeakMap<
  XMLHttpRequest,
  { method: string; address: string; endWait?: () => void }
>()
const sent = new WeakMap<XMLHttpRequest, PageRequest>()

function hear({ type, target }: Event) {
  const xhr = target as XMLHttpRequest
  const request = sent.get(xhr)
  if (!request) return
  if (type === 'readystatechange') {
    if (xhr.readyState !== xhr.HEADERS_RECEIVED) return
    receiveHeaders(request, xhr.status, (name) => xhr.getResponseHeader(name))
  } else if (xhr.readyState === xhr.DONE) {
    // In any other state, the event belongs to an earlier request of an object that is used again.
    request.status ??= xhr.status || undefined
    endRequest(request, ENDINGS[type as keyof typeof ENDINGS])
  }
}

/** `open` drops a request that is under way, and fires no event for it. */
function endEarlier(xhr: XMLHttpRequest) {
  const request = sent.get(xhr)
  if (!request) return
  sent.delete(xhr)
  if (xhr.readyState !== xhr.DONE) endRequest(request, 'aborted')
  else endRequest(request, xhr.status ? 'done' : 'lost')
}

function start(xhr: XMLHttpRequest): PageRequest | undefined {
  const target = opened.get(xhr)
  opened.delete(xhr)
  if (!target || !hasRequestListeners()) return
  target.endWait?.()
  const request = createRequest(target.method, target.address)
  if (!request || !startRequest(request)) return
  sent.set(xhr, request)
  // None on `xhr.upload`, where a listener would make the browser send a preflight request.
  for (const type of ['readystatechange', ...Object.keys(ENDINGS)]) xhr.addEventListener(type, hear)
  return request
}

export function wrapXhr(): void {
  const { prototype } = XMLHttpRequest
  if (wrapped.has(prototype)) return
  wrapped.add(prototype)

  const open = new Proxy(prototype.open, {
    apply(target, xhr: XMLHttpRequest, args: unknown[]) {
      endEarlier(xhr)
      opened.set(xhr, {
        method: String(args[0]),
        address: String(args[1]),
        // Between `open` and `send`, axios waits for the browser's cookie store.
        ...(hasRequestListeners() && { endWait: expectRequest() }),
      })
      return Reflect.apply(target, xhr, args)
    },
  })
  const send = new Proxy(prototype.send, {
    apply(target, xhr: XMLHttpRequest, args: unknown[]) {
      const request = start(xhr)
      try {
        return Reflect.apply(target, xhr, args)
      } catch (error) {
        // A synchronous request throws in place of its `error` event.
        if (request) endRequest(request, 'lost')
        throw error
      }
    },
  })
  Reflect.set(prototype, 'open', open)
  Reflect.set(prototype, 'send', send)
}
