import type { InspectedCall, InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { createToolRow, type ToolRow } from './tool-row.js'

const GONE_MS = 30_000

interface Item {
  key: unknown
  name: string
  row: ToolRow
  /** Set once the tool has left. */
  goneTimer?: ReturnType<typeof setTimeout> | undefined
}

const isInUse = ({ row: { node } }: Item) => node.open || node.matches(':focus-within')

/**
 * The tools by name. Rows stay where they are, so focus and typed text survive a change. The row of
 * a tool that has left stays for a while, and passes to the next tool of its name.
 */
export function createToolList() {
  /** Oldest first. */
  const items = new Set<Item>()
  const list = element('div', {})
  const empty = element('p', { className: 'empty' }, 'This page offers no tools.')

  function remove(item: Item) {
    clearTimeout(item.goneTimer)
    items.delete(item)
    item.row.node.remove()
  }

  function removeLater(item: Item) {
    item.goneTimer = setTimeout(() => (isInUse(item) ? removeLater(item) : remove(item)), GONE_MS)
  }

  function update(tools: InspectedTool[]) {
    const keys = new Set(tools.map((tool) => tool.key))
    const names = new Set(tools.map((tool) => tool.name))
    const byKey = new Map([...items].map((item) => [item.key, item]))
    const left = new Set([...items].filter((item) => !keys.has(item.key)))

    for (const tool of tools) {
      const { key, name } = tool
      const known = byKey.get(key) ?? [...left].find((item) => item.name === name)
      const item = known ?? { key, name, row: createToolRow() }
      clearTimeout(item.goneTimer)
      items.add(Object.assign(item, { key, name, goneTimer: undefined }))
      left.delete(item)
      item.row.update(tool)
    }

    for (const item of left) {
      if (names.has(item.name) && !isInUse(item)) {
        remove(item)
      } else if (!item.goneTimer) {
        item.row.markGone()
        removeLater(item)
      }
    }

    let next = list.firstChild
    for (const { row } of [...items].sort((a, b) => a.name.localeCompare(b.name))) {
      if (row.node === next) next = next.nextSibling
      else list.insertBefore(row.node, next)
    }
    empty.hidden = tools.length > 0
  }

  function showLastCall(call: InspectedCall) {
    for (const { key, row } of items) if (key === call.key) row.showLastCall(call)
  }

  return { node: element('section', { ariaLabel: 'Tools' }, list, empty), update, showLastCall }
}
