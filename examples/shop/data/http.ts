// The SDK passes an error's text on as it is. Only this layer knows whether a change was saved.
import { beginTry, endAttempt, wasJustSaved, type Attempt } from './attempts'

/** A failed request, in words for people and agents alike. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly status?: number,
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
  if (status !== 200) throw new RequestError(text, status)
  return JSON.parse(text)
}

export async function write<Data>(
  path: string,
  body: object,
  { method = 'POST', attempt }: { method?: string; attempt?: Attempt } = {},
): Promise<Data> {
  if (attempt && wasJustSaved(attempt)) {
    throw new RequestError('The same was saved less than a minute ago. Nothing was changed.')
  }
  const key = attempt && beginTry(attempt)
  const headers = { 'Content-Type': 'application/json', ...(key && { 'Idempotency-Key': key }) }
  const { status, text } = await send(path, { method, headers, body: JSON.stringify(body) })

  // "Busy" says nothing of an earlier try.
  const isDecided = status === 200 || (status >= 400 && status < 500)
  if (key && isDecided) endAttempt(attempt, key, status === 200)

  if (status === 200) return JSON.parse(text)
  if (isDecided || status === 503) throw new RequestError(`${text} Nothing was changed.`, status)
  throw new RequestError(
    `${text} The change may have been saved. It is safe to try again.`,
    status,
    true,
  )
}
