import type { Commit, Follow } from '../types/call.js'
import type { Lifecycle, StopOption } from '../types/store.js'
import type { InlineToolList, ToolList, ToolOptions } from '../types/tool.js'
import { createToolStore } from './create.js'
import { startUntil } from './signal.js'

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
  const tools = new Map<string, Lifecycle<ToolOptions>>()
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

/**
 * Offers each tool of a list until `stop()`. `update` matches by name, and registers only what changed.
 * @example
 * createTools(reports.map(({ name, title, run }) => ({ name, description: title, execute: run })))
 */
export function createTools<const Inputs extends readonly unknown[]>(
  list: InlineToolList<Inputs>,
  options?: StopOption,
): Lifecycle<ToolList>
export function createTools(list: ToolList, options?: StopOption): Lifecycle<ToolList>
export function createTools(list: unknown, options?: StopOption): Lifecycle<ToolList> {
  return startUntil(options?.signal, createToolListStore(list as ToolList))
}
