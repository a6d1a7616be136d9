// A context that has an element and no value: a table as its rows, and anything else as its text.
import { ancestry, closest } from '../../dom/tree.js'
import { clip } from '../../values/errors.js'
import { findRows, isHeaderRow, toRecords, type Row } from './rows.js'
import { shownText } from './shown-text.js'

const MAX_ROWS = 200
/** Of the rows' JSON, or of the text. */
const MAX_CHARACTERS = 40_000
/** Of the text beside a table, such as its caption and its pager. */
const MAX_BESIDE = 2000
/** Borders and spacing make a table a little taller than its rows. */
const SPARE_ROWS = 3

const TABLE = 'table, [role=table], [role=grid], [role=treegrid]'

export interface SeenElement {
  value: Row[] | string
  /** What the element shows outside its rows. */
  text?: string | undefined
  /** Set if `value` is not all that there is. */
  partial?: string | undefined
}

/** A virtual list renders the rows in view, and scrolls over empty space that stands for the others. */
function hasSpaceForMore(rows: Element[], last: Element, table: Element): boolean {
  const heights = rows.filter((row) => row.textContent.trim()).map((row) => row.scrollHeight)
  const filled = heights.reduce((sum, height) => sum + height, 0)
  const around = ancestry(last).slice(1)
  const boxes = around.slice(0, around.indexOf(table) + 1)
  const tallest = Math.max(...boxes.map((box) => box.scrollHeight))
  // A table that is merely taller than its few rows does not scroll.
  const viewport = Math.min(innerHeight, ...around.map((box) => box.clientHeight || Infinity))
  return tallest > viewport + 1 && tallest > filled * 1.1 + SPARE_ROWS * (filled / heights.length)
}

/** A hidden tab reports no sizes, so the spacer at the end of a virtual table stays flat there. */
function endsInFlatSpacer(rows: Element[]): boolean {
  const last = rows.at(-1)!
  return document.hidden && !last.textContent.trim() && !last.scrollHeight
}

/** How many rows the table has beyond those on the page: `Infinity` if that is not known. */
function countUnrendered(rows: Element[]): number {
  const last = rows.findLast((row) => !isHeaderRow(row))
  const table = last && closest(last, TABLE)
  if (!table) return 0
  const declared = Number(table.getAttribute('aria-rowcount'))
  if (declared) return declared < 0 ? Infinity : Math.max(declared - rows.length, 0)
  return hasSpaceForMore(rows, last, table) ? Infinity : 0
}

function readRows(rows: Element[]): Pick<SeenElement, 'value' | 'partial'> {
  const headers = rows.slice(0, MAX_ROWS).filter(isHeaderRow).length
  const read = rows.slice(0, headers + MAX_ROWS)
  const records = toRecords(read)
  let room = MAX_CHARACTERS
  const value = records.filter((record) => (room -= JSON.stringify(record).length) >= 0)

  const total = records.length + (rows.length - read.length) + countUnrendered(rows)
  if (total !== value.length) {
    const all = total === Infinity ? 'the' : total
    return { value, partial: `These are only ${value.length} of ${all} rows.` }
  }
  if (!endsInFlatSpacer(rows)) return { value }
  return { value, partial: 'These are only the rows that are drawn so far. There may be more.' }
}

/** `roots` are those of one component. None of them may be private, or lie inside what is. */
export function readElement(roots: Element[]): SeenElement {
  const rows = roots.flatMap(findRows)
  const told = new Set(rows)
  const text = roots
    .map((root) => shownText(root, (part) => told.has(part)))
    .join('\n')
    .trim()
  if (rows.length) return { ...readRows(rows), text: clip(text, MAX_BESIDE) || undefined }

  if (text.length <= MAX_CHARACTERS) return { value: text }
  const partial = `These are only the first ${MAX_CHARACTERS} of ${text.length} characters.`
  return { value: clip(text, MAX_CHARACTERS), partial }
}
