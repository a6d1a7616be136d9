import { createToolListStore, inScope, type ToolList as PlainList } from '@webmcp/core'
import { toValue, type MaybeRefOrGetter } from 'vue'
import { useLifecycle } from './lifecycle.js'
import { unwrap, type PlainOptions } from './options.js'
import { withSettling } from './settling.js'
import type { InlineToolList, ToolList } from './types.js'

/** Core reports what is not a list. A disabled entry whose name cannot be read is left out. */
function unwrapList(list: unknown): PlainList {
  if (!Array.isArray(list)) return list as PlainList
  return list.map((entry: PlainOptions | undefined) => {
    const options = entry && unwrap(entry)
    return (options?.enabled || options?.name) && options
  }) as PlainList
}

/**
 * Offers each tool of a list while the component is on screen, or while the current scope lasts.
 * Entries are matched by name, and take what `useWebMCP` takes.
 */
export function useWebMCPTools<const Inputs extends readonly unknown[]>(
  list: InlineToolList<Inputs> | (() => InlineToolList<Inputs>),
): void
export function useWebMCPTools(list: MaybeRefOrGetter<ToolList>): void
export function useWebMCPTools(list: unknown): void {
  useLifecycle(withSettling(createToolListStore), (scope) =>
    inScope(unwrapList(toValue(list)), scope),
  )
}
