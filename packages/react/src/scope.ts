import {
  createScopeStore,
  type CreateStore,
  type ScopeOptions,
  type ClosableDialog,
  type Lifecycle,
} from '@webmcp/core/common'
import { createElement, Fragment, useRef, version, type ReactElement, type ReactNode } from 'react'
import { ScopeContext, useLifecycle } from './lifecycle.js'
import type { Renders } from './settling.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: ReactNode
}

/** An earlier React warns of a ref on a fragment. */
const hasFragmentRefs = () => !/^(18|19\.[0-2])\./.test(version)

export function scopeComponent(
  createCloseTool: CreateStore<ClosableDialog, Renders, Lifecycle<ClosableDialog>>,
) {
  const create = (options: ScopeOptions, renders: Renders) =>
    createScopeStore(options, (dialog) => createCloseTool(dialog, renders))

  return function WebMCPScope({ children, element, ...options }: WebMCPScopeProps): ReactElement {
    const ref = useRef(null)
    const followsChildren = element === undefined && hasFragmentRefs()
    const placement = followsChildren ? { defaultElement: ref } : { element }
    const scope = useLifecycle(create, { ...options, ...placement })
    const content = createElement(Fragment, hasFragmentRefs() ? { ref } : null, children)
    return createElement(ScopeContext.Provider, { value: scope }, content)
  }
}
