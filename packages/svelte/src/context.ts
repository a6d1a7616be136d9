import { createPageContextStore, type PageContextOptions } from '@webmcp/core'
import { useLifecycle } from './lifecycle.js'
import { commit } from './settling.js'

/** Shows agents a piece of the page as data, while the component is on screen. It needs `describePage()`. */
export function useWebMCPContext(options: () => PageContextOptions): void {
  useLifecycle((initial) => createPageContextStore(initial, commit), options)
}
