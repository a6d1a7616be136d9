import { createScopeStore, type MiddlewareList } from '@webmcp/core'
import { defineComponent, getCurrentInstance, provide, type PropType } from 'vue'
import { SCOPE, useLifecycle } from './lifecycle.js'

export interface WebMCPScopeProps {
  /** The tools inside are offered only while this is true. Bound to `undefined`, it disables. */
  enabled?: boolean | null | undefined
  /** While this scope is on screen and enabled, only the tools inside it are offered. */
  modal?: boolean | undefined
  /** What the tools inside act on, unless they say so themselves. See `pinned`. */
  actsOn?: unknown
  /** Runs for each call of a tool or a form inside. */
  middleware?: MiddlewareList | undefined
}

/**
 * Governs the tools and forms of the components inside it, as for a tab, a permission or a dialog.
 * It renders only its children.
 */
export const WebMCPScope = /* @__PURE__ */ defineComponent(
  (props: WebMCPScopeProps, { slots }) => {
    const instance = getCurrentInstance()!
    const [store] = useLifecycle(createScopeStore, () => ({
      enabled: !!props.enabled || !('enabled' in (instance.vnode.props ?? {})),
      actsOn: props.actsOn,
      modal: props.modal,
      middleware: props.middleware,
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
      modal: Boolean,
      middleware: Array as PropType<MiddlewareList>,
    },
  },
)
