import type { Commit, Follow } from '../call/types.js'
import type { Scope } from './enclosure.js'
import type { ToolArgs } from './inference.js'
import { startUntil } from './lifetime.js'
import { createToolStore } from './store.js'
import type { AnyTool, Lifecycle, Tool, ToolOptions } from './types.js'

type Skipped = false | null | undefined

/** Tools of any types. Falsy entries are skipped, and a list that has not loaded is empty. */
export type ToolList = readonly (AnyTool | Skipped)[] | Skipped

/** A list that is written in place, in which each entry's own schema types its arguments. */
export type InlineToolList<Inputs> = {
  [Index in keyof Inputs]:
    AnyTool<ToolArgs<Record<string, unknown>, Inputs[Index]>, Inputs[Index]> | Skipped
}

/** The entries by name. Those that repeat a name are its further owners, as separate tools would be. */
function byName(list: ToolList): Map<string, ToolOptions> {
  if (list && !Array.isArray(list)) throw new TypeError('A list of tools must be an array.')
  const counts = new Map<string, number>()
  const entries = new Map<string, ToolOptions>()
  for (const entry of list || []) {
    if (!entry) continue
    const count = counts.get(entry.name) ?? 0
    counts.set(entry.name, count + 1)
    entries.set(`${count} ${entry.name}`, entry)
  }
  return entries
}

/** A list of tools that is inert until `start()`, for adapters. */
export function createToolListStore(
  list: ToolList,
  commit?: Commit,
  follow?: Follow,
): Lifecycle<ToolList> {
  const tools = new Map<string, Tool>()
  let isStarted = false

  function update(next: ToolList) {
    const entries = byName(next)
    for (const [key, tool] of tools) {
      if (entries.has(key)) continue
      tools.delete(key)
      tool.stop()
    }
    for (const [key, entry] of entries) {
      const tool = tools.get(key) ?? createToolStore(entry, commit, follow)
      tools.set(key, tool)
      tool.update(entry)
      if (isStarted) tool.start()
    }
  }

  function stop() {
    isStarted = false
    tools.forEach((tool) => tool.stop())
  }

  update(list)
  return {
    update,
    start() {
      isStarted = true
      tools.forEach((tool) => tool.start())
    },
    stop,
    [Symbol.dispose]: stop,
  }
}

/** The list with `scope` given to each entry that has none of its own. */
export function inScope(list: ToolList, scope: Scope | undefined): ToolList {
  if (!scope || !Array.isArray(list)) return list
  return list.map((entry: AnyTool | Skipped) => entry && { ...entry, scope: entry.scope ?? scope })
}

interface ListOptions {
  signal?: AbortSignal | undefined
}

/** Offers each tool of a list until `stop()`. `update` matches by name, and registers only what changed. */
export function createTools<const Inputs extends readonly unknown[]>(
  list: InlineToolList<Inputs>,
  options?: ListOptions,
): Lifecycle<ToolList>
export function createTools(list: ToolList, options?: ListOptions): Lifecycle<ToolList>
export function createTools(list: unknown, options?: ListOptions): Lifecycle<ToolList> {
  return startUntil(options?.signal, createToolListStore(list as ToolList))
}
