import { onAgentCall } from '../page/calls.js'
import { followCall } from './follow-call.js'
import { ignoreRequests, type FollowRequestsOptions } from './ignored.js'
import { wrapFetchIfAgent } from './wrap-fetch.js'

/**
 * Makes each answer wait for the `fetch` and `XMLHttpRequest` requests that began during its call,
 * and tell of those that failed. Call it once, early. Returns the function that stops.
 * @example const stop = followRequests({ ignore: (url) => url.pathname === '/api/events' })
 */
export function followRequests(options?: FollowRequestsOptions): () => void {
  const stops = [ignoreRequests(options), onAgentCall((call) => followCall(call))]
  wrapFetchIfAgent()
  return () => stops.forEach((stop) => stop())
}
