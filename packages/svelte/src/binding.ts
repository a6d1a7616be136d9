import type { CallTool, Tool, ToolState } from '@webmcp/core'
import { untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import { requireGetter } from './getter.js'
import { useLifecycle, type WhenMounted } from './lifecycle.js'
import { withScope } from './scope.js'

/** The fields of the state are reactive, so read them where they are used, and do not destructure. */
export interface UseWebMCPReturn extends ToolState {
  call: CallTool
  /** Ends the tool for good, before its component does. */
  stop: () => void
}

/** Runs the store of a tool, and makes its state reactive. */
export function useBinding<Options extends object>(
  create: (options: Options) => Tool<Options>,
  options: () => Options,
  whenMounted?: WhenMounted,
): UseWebMCPReturn {
  requireGetter(options)
  const [store, stop] = useLifecycle(create, (scope) => withScope(options(), scope), whenMounted)
  const fields = new SvelteMap(Object.entries(store.getSnapshot()))
  store.subscribe((state) => {
    untrack(() => Object.entries(state).forEach(([key, value]) => fields.set(key, value)))
  })

  const tool = { call: store.call, stop }
  for (const key in store.getSnapshot()) {
    Object.defineProperty(tool, key, { enumerable: true, get: () => fields.get(key) })
  }
  return tool as UseWebMCPReturn
}
