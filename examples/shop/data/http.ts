// The SDK passes an error's text on as it is. Only this layer knows whether a change was saved.
import type { Attempt } from './attempt'

/** A request that hangs must not keep a form busy for ever. */
const TIMEOUT_MS = 15_000

/** True only while the draft is there, since the attempt ends with it. */
export const SAFE_TO_RETRY = 'It is safe to try again.'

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
    const response = await fetch(`/shop/api${path}`, {
      ...init,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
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
  const headers = {
    'Content-Type': 'application/json',
    ...(attempt && { 'Idempotency-Key': attempt.key }),
  }
  if (attempt) attempt.triesInDoubt++
  const { status, text } = await send(path, { method, headers, body: JSON.stringify(body) })
  if (status === 200) return JSON.parse(text)

  const isRefused = status >= 400 && status < 500
  const isBusy = status === 503
  if (attempt && (isRefused || isBusy)) attempt.triesInDoubt--
  // A refusal tells of any earlier try that was saved. "Busy" says nothing of one.
  if (isRefused || (isBusy && !attempt?.triesInDoubt)) {
    throw new RequestError(`${text} Nothing was changed.`, status)
  }
  throw new RequestError(`${text} The change may have been saved. ${SAFE_TO_RETRY}`, status, true)
}
