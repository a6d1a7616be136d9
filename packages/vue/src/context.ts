import { createPageContextStore, type PageContextOptions } from '@webmcp/core/common'
import { nextTick, proxyRefs, toValue, type MaybeRefOrGetter } from 'vue'
import { useLifecycle } from './lifecycle.js'
import { unwrap } from './options.js'

export type UseWebMCPContextOptions = {
  [Key in keyof PageContextOptions]: MaybeRefOrGetter<PageContextOptions[Key]>
}

/** In `{ order, total }` the fields are refs, whose JSON would be Vue's internals. */
function readValue(source: unknown): unknown {
  const value = toValue(source)
  return value?.constructor === Object ? proxyRefs(value) : value
}

/**
 * Shows agents a piece of the page as data, while the component is on screen. It needs `describePage()`.
 * @example useWebMCPContext({ name: 'order', description: 'The open order.', value: order })
 */
export function useWebMCPContext(options: UseWebMCPContextOptions): void {
  const { value, untrusted, ...source } = options
  useLifecycle(
    (initial: PageContextOptions) => createPageContextStore(initial, nextTick),
    () => {
      const settings = unwrap(source)
      // The value is not read here, so that a change to it costs nothing.
      const later = {
        ...('value' in options && { value: () => readValue(value) }),
        untrusted: settings.enabled && toValue(untrusted),
      }
      return { ...settings, ...later } as PageContextOptions
    },
  )
}
