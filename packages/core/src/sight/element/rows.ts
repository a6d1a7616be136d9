// A table or a grid as records. It goes by rows and not by `<table>`, since a kit with a fixed header
// draws the header and the body as two tables.
import { PRIVATE } from '../../dom/private.js'
import { closest, isElement, matches } from '../../dom/tree.js'
import { shownChildrenOf } from '../text.js'
import { isLeftOut, shownText } from './shown-text.js'

export const ROW = 'tr, [role=row]'
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]'
const COLUMN_HEADER = 'th:not([scope=row], [role=rowheader]), [role=columnheader]'

export type Row = Record<string, string>

interface Column {
  /** From the top header row down. */
  headers: Element[]
  key: string
}

/** The outermost elements in `root` that match. `skips` leaves a part out. */
function findAll(root: Element, selector: string, skips: (part: Element) => boolean): Element[] {
  return shownChildrenOf(root)
    .filter(isElement)
    .flatMap((child) => {
      if (skips(child)) return []
      return matches(child, selector) ? [child] : findAll(child, selector, skips)
    })
}

/** A private cell keeps its place, or the cells after it would move under other headers. */
const cellsOf = (row: Element) =>
  findAll(row, CELL, (part) => getComputedStyle(part).display === 'none')

/** Kits measure their columns with a row that they hide from screen readers. */
export function findRows(root: Element): Element[] {
  const skips = (part: Element) => isLeftOut(part) || matches(part, `:is(${ROW})[aria-hidden=true]`)
  return findAll(root, ROW, skips)
}

export function isHeaderRow(row: Element): boolean {
  if (matches(row, 'thead > tr')) return true
  const cells = cellsOf(row)
  const headers = cells.filter((cell) => matches(cell, COLUMN_HEADER))
  // A corner above the rows' own headers is an empty cell. One header across all is a group's title.
  return (
    cells.every((cell) => headers.includes(cell) || !cell.hasChildNodes()) &&
    headers.some((cell) => cells.length > 1 || spanOf(cell, 'col') === 1)
  )
}

function spanOf(cell: Element, axis: 'col' | 'row'): number {
  const span = Number(cell.getAttribute(`${axis}span`) ?? cell.getAttribute(`aria-${axis}span`))
  return Math.min(Math.max(span || 1, 1), 1000)
}

/** For each row, the cell in each column. A cell that spans several stands in all of them. */
function toGrid(rows: Element[]): Element[][] {
  const grid = rows.map((): Element[] => [])
  rows.forEach((row, top) => {
    let left = 0
    for (const cell of cellsOf(row)) {
      // A grid that renders only the columns in view numbers them.
      left = Math.max(left, Number(cell.getAttribute('aria-colindex')) - 1 || 0)
      while (grid[top]![left]) left++
      for (const covered of grid.slice(top, top + spanOf(cell, 'row'))) {
        for (let at = 0; at < spanOf(cell, 'col'); at++) covered[left + at] = cell
      }
    }
  })
  return grid
}

/** A header may hold more than its name: a box that selects all, an icon, or a note for screen readers on sorting. */
function nameOf(header: Element): string {
  const isExtra = (part: Element) =>
    matches(part, 'input, select, [role=checkbox]') ||
    (part !== header && !part.textContent.trim()) ||
    (part !== header && getComputedStyle(part).width === '1px')
  return (shownText(header, isExtra) || shownText(header))
    .replace(/\n/g, ' ')
    .replace(/^\[.\]$/, '')
}

function toColumns(headerRows: Element[]): Column[] {
  const grid = toGrid(headerRows)
  const width = Math.max(0, ...grid.map((cells) => cells.length))
  const keys = new Set<string>()
  return Array.from({ length: width }, (_, at) => {
    const headers = [...new Set(grid.flatMap((cells) => cells[at] ?? []))]
    const name = headers.map(nameOf).filter(Boolean).join(' / ') || `column ${at + 1}`
    const key = keys.has(name) ? `${name} (column ${at + 1})` : name
    keys.add(key)
    return { headers, key }
  })
}

function toRecord(cells: Element[], columns: Column[]): Row {
  const entries = cells.flatMap((cell, at) => {
    const { key = `column ${at + 1}`, headers = [] } = columns[at] ?? {}
    if (cell === cells[at - 1] || [cell, ...headers].some((each) => closest(each, PRIVATE)))
      return []
    const text = shownText(cell)
    // "No results" across the whole table is no value of the first column.
    if (columns.length > 1 && cell === cells[columns.length - 1] && !at)
      return [['(whole row)', text]]
    return text || !key.startsWith('column ') ? [[key, text]] : []
  })
  return Object.fromEntries(entries)
}

/** One record for each row that shows something, keyed by the header rows that came last before it. */
export function toRecords(rows: Element[]): Row[] {
  const sections: { headers: Element[]; body: Element[] }[] = []
  for (const row of rows) {
    const isHeader = isHeaderRow(row)
    const last = sections.at(-1)
    if (!last || (isHeader && last.body.length)) sections.push({ headers: [], body: [] })
    sections.at(-1)![isHeader ? 'headers' : 'body'].push(row)
  }
  // A virtual table may draw its header after its body, so that the header lies on top.
  if (sections.length === 2 && !sections[0]!.headers.length && !sections[1]!.body.length) {
    sections[0]!.headers = sections.pop()!.headers
  }
  return sections
    .flatMap(({ headers, body }) => {
      const columns = toColumns(headers)
      return toGrid(body).map((cells) => toRecord(cells, columns))
    })
    .filter((record) => Object.values(record).some(Boolean))
}
