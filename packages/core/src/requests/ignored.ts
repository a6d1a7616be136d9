// The requests that the app has asked every watch to leave out.
import { keepCallback } from '../page/keep.js'

type IgnoreRequest = (url: URL) => unknown

export interface FollowRequestsOptions {
  /** No answer waits for, or tells of, a request for which this returns true. */
  ignore?: IgnoreRequest | undefined
}

const rules = /* @__PURE__ */ new Set<[IgnoreRequest]>()

/** Returns the function that removes the rule. */
export function ignoreRequests({ ignore = () => false }: FollowRequestsOptions = {}): () => void {
  return keepCallback(rules, ignore)
}

export function isIgnored(url: URL): boolean {
  return [...rules].some(([rule]) => {
    try {
      return rule(new URL(url))
    } catch (error) {
      // This runs inside the page's own `fetch`, which a mistake in the rule must not break.
      console.error(error)
    }
  })
}
