import type { Lifecycle } from '../types/store.js'
import type { ToolList, ToolOptions } from '../types/tool.js'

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

/** Keeps one store, which `create` makes, for each entry of a list. */
export function createListOf(
  list: ToolList,
  create: (options: ToolOptions) => Lifecycle<ToolOptions>,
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
      const tool = tools.get(key) ?? create(entry)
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
