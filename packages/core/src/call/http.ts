// What a `Response` says. Each read takes a clone, so that the app can still read its own.
import { clip, errorText } from '../values/errors.js'

const MAX_BODY = 10_000_000
const MAX_EXCERPT = 500

/** By the subtype or its suffix. The name of a document's format may merely hold such a word. */
const TEXT_TYPE = /^text\/|[/+](json(l|-seq)?|(x-)?ndjson|xml)\s*(;|$)/i

/** Stops once it has more than `limit` characters, since a body may never end. */
async function readText(response: Response, limit: number): Promise<string> {
  const reader = response.clone().body?.pipeThrough(new TextDecoderStream()).getReader()
  let text = ''
  while (reader && text.length <= limit) {
    const { done, value } = await reader.read()
    if (done) return text
    text += value
  }
  void reader?.cancel()
  return text
}

/** The status and the start of the body. */
export async function readFailure(response: Response): Promise<Error> {
  const start = await readText(response, 0).catch(() => '')
  return new Error(`${errorText(response)} ${clip(start, MAX_EXCERPT)}`, { cause: response })
}

/** JSON is parsed only if a value is needed: as text, its long numbers stay exact. */
export async function readBody(response: Response, needsValue: boolean): Promise<unknown> {
  if (!response.ok) throw new Error('the browser hides its Response, so the outcome is unknown.')
  const type = response.headers.get('content-type') ?? 'text/plain'
  if (!TEXT_TYPE.test(type)) return response.clone().blob()

  const text = await readText(response, MAX_BODY)
  if (text.length > MAX_BODY) throw new Error(`its body has over ${MAX_BODY} characters.`)
  if (!text) return
  return needsValue && /\bjson\b/i.test(type) ? JSON.parse(text) : text
}
