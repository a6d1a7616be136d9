import { createScopeStore, type ScopeOptions } from '@webmcp/core'
import { createElement, type ReactElement, type ReactNode } from 'react'
import { ScopeContext, useLifecycle } from './lifecycle.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: ReactNode
}

/** Governs the tools and forms inside it, as for a tab, a permission or a dialog. It renders only its children. */
export function WebMCPScope({ children, ...options }: WebMCPScopeProps): ReactElement {
  const scope = useLifecycle(createScopeStore, options)
  return createElement(ScopeContext.Provider, { value: scope }, children)
}
