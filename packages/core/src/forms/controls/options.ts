// The options of a list that a page draws itself.
import { spokenText } from '../../dom/names.js'
import { elementsIn, findAll, hasClass, nodesIn } from './flat-tree.js'
import type { Choice } from './types.js'

export interface Option extends Choice {
  isSelected: boolean
  isDisabled: boolean
}

function toOption(element: HTMLElement): Option {
  const label = spokenText(element) || element.getAttribute('aria-label') || ''
  const state = element.getAttribute('aria-selected')
  return {
    element,
    label,
    value: element.getAttribute('value') ?? label,
    isSelected: state ? state === 'true' : hasClass(element, /[-_]selected$/),
    isDisabled: element.matches('[aria-disabled=true], [disabled]'),
  }
}

/** A virtual list may keep a few options in a box of no size for screen readers, beside its real rows. */
export const hasStandIns = ({ style }: HTMLElement): boolean =>
  parseFloat(style.height) === 0 && parseFloat(style.width) === 0

function rowsIn(element: HTMLElement): HTMLElement[] {
  const rows = elementsIn(element).filter((row) => row.textContent.trim() && !hasStandIns(row))
  const hasOwnText = (row: Element) => nodesIn(row).some((node) => node.nodeValue?.trim())
  const isRow = (row: Element) => row.matches('[aria-disabled], [aria-selected]') || hasOwnText(row)
  return rows.length === 1 && !isRow(rows[0]!) ? rowsIn(rows[0]!) : rows
}

/** Those that the list has drawn, whether or not it is open. A search hides the ones that it rules out. */
export function optionsIn(list: HTMLElement): Option[] {
  const rows = hasStandIns(list) ? rowsIn(list.parentElement!) : findAll(list, '[role=option]')
  return rows.filter((row) => !row.hidden && row.style.display !== 'none').map(toOption)
}

/** The list draws only the options that are scrolled into view. */
export function isVirtual(list: HTMLElement): boolean {
  const rows = findAll(list, '[role=option]')
  const size = Number(rows[0]?.getAttribute('aria-setsize'))
  return hasStandIns(list) || size > rows.length || rows[0]?.style.position === 'absolute'
}
