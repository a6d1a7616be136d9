import { createPageContextStore, type PageContextOptions } from '@webmcp/core/common'
import { flushSync } from 'svelte'
import { useLifecycle } from './lifecycle.js'

/**
 * Shows agents a piece of the page as data, while the component is on screen. It needs `describePage()`.
 * @example
 * useWebMCPContext(() => ({ name: 'order', description: 'The open order.', value: order }))
 */
export function useWebMCPContext(options: () => PageContextOptions): void {
  useLifecycle((initial) => createPageContextStore(initial, flushSync), options)
}
