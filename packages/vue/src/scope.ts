import {
  createScopeStore,
  type ElementSource,
  type MiddlewareList,
  type ScopeOptions,
  type ClosableDialog,
  type Lifecycle,
} from '@webmcp/core/common'
import { defineComponent, getCurrentInstance, provide, type PropType } from 'vue'
import { SCOPE, useLifecycle, type Create } from './lifecycle.js'

export interface WebMCPScopeProps {
  /** The tools inside are offered only while this is true. Bound to `undefined`, it disables. */
  enabled?: boolean | null | undefined
  /** While this scope is on screen and enabled, only the tools inside it are offered. */
  modal?: boolean | undefined
  /** What the tools inside act on, unless they say so themselves. See `pinned`. */
  actsOn?: unknown
  /** Runs for each call of a tool or a form inside. */
  middleware?: MiddlewareList | undefined
  /** After `followScreen()`, the tools inside that render nothing follow this. By default, its children. */
  element?: ElementSource
  /** `@close`: closes the dialog that the scope is in. The scope then offers `close_dialog`. */
  onClose?: (() => unknown) | undefined
}

export const scopeComponent = (
  createCloseTool: Create<ClosableDialog, Lifecycle<ClosableDialog>>,
) =>
  defineComponent(
    (props: WebMCPScopeProps, { slots }) => {
      const instance = getCurrentInstance()!
      const isBound = (prop: string) => prop in (instance.vnode.props ?? {})
      const create = (options: ScopeOptions) =>
        createScopeStore(options, (dialog) => createCloseTool(dialog, instance))
      const [store] = useLifecycle(create, () => ({
        enabled: !!props.enabled || !isBound('enabled'),
        actsOn: props.actsOn,
        modal: props.modal,
        middleware: props.middleware,
        onClose: props.onClose,
        ...(isBound('element') && { element: props.element }),
      }))
      provide(SCOPE, store)

      return () => {
        const children = slots.default?.()
        // A single root, unlike a fragment, can take attributes, `v-show` and a transition.
        return children?.length === 1 ? children[0] : children
      }
    },
    {
      name: 'WebMCPScope',
      props: {
        actsOn: null,
        enabled: { type: Boolean, default: undefined },
        modal: { type: Boolean, default: undefined },
        element: null,
        onClose: Function as PropType<() => unknown>,
        middleware: Array as PropType<MiddlewareList>,
      },
    },
  )
