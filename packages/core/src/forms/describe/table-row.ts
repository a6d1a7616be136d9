// A field in a table has its column for a label, and its row tells which record it edits.
import { spokenText } from '../../dom/names.js'
import { childrenOf, closest } from '../../dom/tree.js'
import type { Control } from '../controls/types.js'

const CELL = 'td, [role=cell], [role=gridcell]'
const HEADER_ROW = 'thead tr:last-child, [role=row]:has(> [role=columnheader])'
const FIELDS = 'input:not([type=hidden]), select, textarea, [role=combobox], [role=switch], button'
/** Enough to tell records apart, and short enough to repeat for each of a row's fields. */
const MAX_CELLS = 2
const MAX_CELL_LENGTH = 40

/** A table that only lays out a form has no headers above its columns. */
function placeOf(control: Control): { cell: Element; header: Element | undefined } | undefined {
  const cell = closest(control, CELL)
  const table = cell && closest(cell, 'table, [role=table], [role=grid]')
  if (!table) return
  // Some kits draw the headers in a table of their own, above the one that scrolls.
  const headers =
    table.querySelector(HEADER_ROW) ?? (table.querySelector('th') ? undefined : headersAbove(table))
  return {
    cell,
    header: headers ? childrenOf(headers)[childrenOf(cell.parentNode!).indexOf(cell)] : undefined,
  }
}

function headersAbove(table: Element): Element | undefined {
  let wrapper = table
  while (!wrapper.previousElementSibling && wrapper.parentElement) wrapper = wrapper.parentElement
  const above = wrapper.previousElementSibling
  return (!above?.querySelector('td') && above?.querySelector(HEADER_ROW)) || undefined
}

export function columnOf(control: Control): string {
  const header = placeOf(control)?.header
  return header ? spokenText(header) : ''
}

/** The text of the row's header, or else of its first cells that hold no field. */
export function rowOf(control: Control): string {
  const { cell, header } = placeOf(control) ?? {}
  if (!cell) return ''
  const others = childrenOf(cell.parentNode!).filter((one) => one !== cell)
  const titles = others.filter((one) => one.matches('th, [role=rowheader]'))
  const plain = header ? others.filter((one) => !one.querySelector(FIELDS)) : []
  const texts = (titles.length ? titles : plain).map(spokenText).filter(Boolean)
  return texts
    .slice(0, MAX_CELLS)
    .map((text) => [...text].slice(0, MAX_CELL_LENGTH).join(''))
    .join(', ')
}
