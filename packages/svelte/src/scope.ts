import type { Scope } from '@webmcp/core'
import { getContext } from 'svelte'

export const SCOPE = /* @__PURE__ */ Symbol()

/** The nearest `<WebMCPScope>`'s scope, `undefined` if there is none, or `null` outside a component. */
export function findScope(): Scope | undefined | null {
  try {
    return getContext(SCOPE)
  } catch {
    return null
  }
}

/** The options, with `scope` unless they name one. */
export function withScope<Options>(
  options: Options & { scope?: Scope | undefined },
  scope: Scope | undefined | null,
): Options {
  return scope && !options.scope ? { ...options, scope } : options
}
