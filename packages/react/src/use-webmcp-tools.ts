import { createToolListStore, inScope, type InlineToolList, type ToolList } from '@webmcp/core'
import { useContext } from 'react'
import { ScopeContext } from './scope-context.js'
import { useLifecycle } from './use-store.js'
import { waitsOf } from './waits.js'

/** Offers each tool of a list while the component is on screen. Entries are matched by name. */
export function useWebMCPTools<const Inputs extends readonly unknown[]>(
  list: InlineToolList<Inputs>,
): void
export function useWebMCPTools(list: ToolList): void
export function useWebMCPTools(list: unknown): void {
  const scoped = inScope(list as ToolList, useContext(ScopeContext))
  useLifecycle((renders) => createToolListStore(scoped, ...waitsOf(renders)), scoped)
}
