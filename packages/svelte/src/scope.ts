import Context from '#context'
import {
  createScopeStore,
  type ScopeOptions,
  type ClosableDialog,
  type Lifecycle,
} from '@webmcp/core/common'
import { setContext, type Component, type Snippet } from 'svelte'
import { SCOPE, useLifecycle } from './lifecycle.js'

export interface WebMCPScopeProps extends ScopeOptions {
  children?: Snippet | undefined
}

export const scopeComponent =
  (
    createCloseTool: (dialog: ClosableDialog) => Lifecycle<ClosableDialog>,
  ): Component<WebMCPScopeProps> =>
  (internals, props) =>
    Context(internals, {
      setup() {
        const create = (options: ScopeOptions) => createScopeStore(options, createCloseTool)
        const [store] = useLifecycle(create, () => ({ ...props }))
        setContext(SCOPE, store)
      },
      get children() {
        return props.children
      },
    })
