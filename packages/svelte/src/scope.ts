import Context from '#context'
import { createScopeStore, type ScopeOptions, type Tool, type ToolOptions } from '@webmcp/core'
import { setContext, type Component, type Snippet } from 'svelte'
import { SCOPE, useLifecycle } from './lifecycle.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: Snippet | undefined
}

export const scopeComponent =
  (createTool: (options: ToolOptions) => Tool): Component<WebMCPScopeProps> =>
  (internals, props) =>
    Context(internals, {
      setup() {
        const create = (options: ScopeOptions) => createScopeStore(options, createTool)
        const [store] = useLifecycle(create, () => ({ ...props }))
        setContext(SCOPE, store)
      },
      get children() {
        return props.children
      },
    })
