import type { InspectedTool } from '@webmcp/core/inspect'
import { element } from './element.js'
import { createToolRow, type ToolRow } from './tool-row.js'

/** The tools by name. Rows stay where they are, so focus and typed text survive a change. */
export function createToolList() {
  const rows = new Map<unknown, ToolRow>()
  const list = element('div', {})
  const empty = element('p', { className: 'empty' }, 'This page offers no tools.')

  function update(tools: InspectedTool[]) {
    const keys = new Set(tools.map((tool) => tool.key))
    for (const [key, row] of rows) {
      if (keys.has(key)) continue
      row.node.remove()
      rows.delete(key)
    }

    let next = list.firstChild
    for (const tool of tools.toSorted((a, b) => a.name.localeCompare(b.name))) {
      const row = rows.get(tool.key) ?? createToolRow()
      rows.set(tool.key, row)
      row.update(tool)
      if (row.node === next) next = next.nextSibling
      else list.insertBefore(row.node, next)
    }
    empty.hidden = tools.length > 0
  }

  return { node: element('section', { ariaLabel: 'Tools' }, list, empty), update }
}
