import { createToolListStore, inScope, type InlineToolList, type ToolList } from '@webmcp/core'
import { requireGetter } from './getter.js'
import { useLifecycle } from './lifecycle.js'
import { withSettling } from './settling.js'

/** Offers each tool of a list for as long as `useWebMCP` would. Entries are matched by name. */
export function useWebMCPTools<const Inputs extends readonly unknown[]>(
  list: () => InlineToolList<Inputs>,
): void
export function useWebMCPTools(list: () => ToolList): void
export function useWebMCPTools(list: () => unknown): void {
  requireGetter(list)
  useLifecycle(withSettling(createToolListStore), (scope) =>
    inScope(list() as ToolList, scope ?? undefined),
  )
}
