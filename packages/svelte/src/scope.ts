import Context from '#context'
import { createScopeStore, type ScopeOptions } from '@webmcp/core'
import { setContext, type Component, type Snippet } from 'svelte'
import { SCOPE, useLifecycle } from './lifecycle.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: Snippet | undefined
}

/**
 * Governs the tools and forms inside it, as for a tab, a permission or a dialog. It renders only its
 * children.
 */
export const WebMCPScope: Component<WebMCPScopeProps> = (internals, props) =>
  Context(internals, {
    setup() {
      const [store] = useLifecycle(createScopeStore, () => ({ ...props }))
      setContext(SCOPE, store)
    },
    get children() {
      return props.children
    },
  })
