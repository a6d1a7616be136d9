import type { Scope } from '@webmcp/core'
import { createContext, useContext } from 'react'

export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined)

/** The options, with the scope around the component unless they name one. */
export function useScoped<Options extends { scope?: Scope | undefined }>(
  options: Options,
): Options {
  const scope = useContext(ScopeContext)
  return scope && !options.scope ? { ...options, scope } : options
}
