// The SDK passes an error's text on as it is. Only this layer knows whether a change was saved.

/** A failed request, in words for people and agents alike. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly mayBeSaved = false,
  ) {
    super(message)
  }
}

async function send(path: string, init: RequestInit): Promise<{ status: number; text: string }> {
  try {
    const response = await fetch(`/shop/api${path}`, init)
    return { status: response.status, text: await response.text() }
  } catch {
    return { status: 0, text: 'The connection failed.' }
  }
}

export async function read<Data>(path: string): Promise<Data> {
  const { status, text } = await send(path, {})
  if (status !== 200) throw new RequestError(text)
  return JSON.parse(text)
}

interface WriteOptions {
  method?: string
  /** Names what is meant. Each try at it sends the same key, and the server acts once for a key. */
  attempt?: string
  /** Aborts if the caller stops listening. The request goes on. */
  signal?: AbortSignal
}

/** The key is stored, so that it outlasts a closed form and a reload. */
function keyOf(attempt: string): string {
  const key =
    sessionStorage.getItem(attempt) ?? crypto.getRandomValues(new Uint32Array(4)).join('-')
  sessionStorage.setItem(attempt, key)
  return key
}

export async function write<Data>(
  path: string,
  body: object,
  { method = 'POST', attempt, signal }: WriteOptions = {},
): Promise<Data> {
  const headers = new Headers({ 'Content-Type': 'application/json' })
  if (attempt) headers.set('Idempotency-Key', keyOf(attempt))
  const { status, text } = await send(path, { method, headers, body: JSON.stringify(body) })

  // An attempt ends when its caller hears how it ended. "Busy" says nothing of an earlier try.
  const isDecided = status === 200 || (status >= 400 && status < 500)
  if (attempt && isDecided && !signal?.aborted) sessionStorage.removeItem(attempt)

  if (status === 200) return JSON.parse(text)
  if (isDecided || status === 503) throw new RequestError(`${text} Nothing was changed.`)
  throw new RequestError(`${text} The change may have been saved. It is safe to try again.`, true)
}
