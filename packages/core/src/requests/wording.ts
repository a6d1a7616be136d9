// What a request means for an answer, and how the answer says it.
import type { WatchedRequest } from './request.js'

const MAX_LISTED = 10
const MAX_PATH = 200

/** A read that the page gave up is no failure: it no longer wanted the reply. */
export function hasFailed({ status = 0, state, isWrite }: WatchedRequest): boolean {
  if (status >= 400) return true
  // The server has accepted a write whose status has come, whatever became of the body.
  if (isWrite) return !status && (state === 'lost' || state === 'aborted')
  return state === 'lost'
}

/** A write that the server has neither accepted nor refused, as far as the page knows. */
export function mayHaveBeenSaved({ isWrite, status, state }: WatchedRequest): boolean {
  return isWrite && (status ? status >= 500 : state !== 'done')
}

function endingOf({ status, state }: WatchedRequest): string {
  if (state === 'done') return status ? `${status}` : 'a reply that the page cannot read'
  if (state === 'open') return status ? `${status}, still arriving` : 'no reply yet'
  const ending = state === 'lost' ? 'connection lost' : 'cancelled by the page'
  return status ? `${status}, then ${ending}` : ending
}

/** As in `POST /api/users (422)` or `GET /api/users (connection lost)`. */
export function describeRequest(request: WatchedRequest): string {
  const { method, path } = request
  const shown = path.length > MAX_PATH ? `${path.slice(0, MAX_PATH)}…` : path
  return `${method} ${shown} (${endingOf(request)})`
}

/** A list with commas, which counts repeats. Of a long list, it keeps failures and writes first. */
export function describeRequests(requests: readonly WatchedRequest[]): string {
  const weight = (request: WatchedRequest) => 2 * +hasFailed(request) + +request.isWrite
  const ordered =
    requests.length > MAX_LISTED ? [...requests].sort((a, b) => weight(b) - weight(a)) : requests
  const counts = new Map<string, number>()
  for (const text of ordered.map(describeRequest)) counts.set(text, (counts.get(text) ?? 0) + 1)
  const texts = [...counts].map(([text, count]) => (count > 1 ? `${text} ${count} times` : text))
  const rest = texts.length - MAX_LISTED
  return texts.slice(0, MAX_LISTED).join(', ') + (rest > 0 ? `, and ${rest} more` : '')
}
