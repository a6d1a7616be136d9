import { warnOnce } from './warn.js'

/** Each copy of core has a function `checkCopies` of its own, and all share this key. */
const FIRST_COPY = Symbol.for('@webmcp/core')

/** Runs as a tool starts. */
export function checkCopies(): void {
  const page = globalThis.document as { [FIRST_COPY]?: unknown } | undefined
  if (!page || (page[FIRST_COPY] ??= checkCopies) === checkCopies) return
  warnOnce(
    "This page has two copies of @webmcp/core. Page-wide middleware, modal scopes and waits hold only for the tools of their own copy, so an agent can call the other copy's tools past your guards. Make the bundler resolve one copy, or add each guard in both.",
  )
}
