import { createScopeStore, type ScopeOptions } from '@webmcp/core'
import { createElement, type ReactElement, type ReactNode } from 'react'
import { ScopeContext, useScoped } from './scope-context.js'
import { useLifecycle } from './use-store.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: ReactNode
}

/** Governs the tools and forms inside it, as for a tab, a permission or a dialog. It renders only its children. */
export function WebMCPScope({ children, ...props }: WebMCPScopeProps): ReactElement {
  const options = useScoped(props)
  const scope = useLifecycle(() => createScopeStore(options), options)
  return createElement(ScopeContext.Provider, { value: scope }, children)
}
