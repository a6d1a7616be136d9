// What a field is called, and the hint that goes with it.
import { focusedElement } from '../../dom/focus.js'
import { createLabelFinder } from '../../dom/labels.js'
import { accessibleDescription, accessibleName, spokenText } from '../../dom/names.js'
import { ancestry, matches } from '../../dom/tree.js'
import type { Control } from '../controls/types.js'
import { isSecret } from './secrets.js'

/** A control's accessible name, or the empty string. */
export type ReadLabels = (control: Control) => string

const GROUPS = 'fieldset, [role=group], [role=radiogroup]'

const lastHints = /* @__PURE__ */ new WeakMap<Control, string>()

/** It holds only until the document changes. */
export function createLabelReader(): ReadLabels {
  const findLabels = createLabelFinder()
  return (control) => accessibleName(control, findLabels)
}

/**
 * A page also puts errors and counts of characters where its hints are. These would change the schema
 * at each key, and may quote a password. So a field that is in use keeps the hint that it had.
 */
function hintOf(control: Control, name: string): string {
  const isInUse =
    matches(control, '[aria-invalid=true]') ||
    (lastHints.has(control) && focusedElement(control.ownerDocument) === control) ||
    (control.hasAttribute('aria-describedby') &&
      !!(control as HTMLInputElement).value &&
      isSecret(control))
  if (!isInUse) lastHints.set(control, accessibleDescription(control, name))
  return lastHints.get(control) ?? ''
}

/** In a table of fields, only the headers say which is which. */
function headersOf(control: Control): string {
  const cell = control.closest('td')
  const row = cell?.closest('tr')
  if (!cell || !row) return ''
  const column = row.closest('table')?.tHead?.rows[0]?.cells[cell.cellIndex]
  const headers = [row.querySelector(':scope > th'), column]
  return headers.flatMap((header) => (header && spokenText(header)) || []).join(', ')
}

function describe(element: Control, readLabels: ReadLabels): string {
  const own = element.getAttribute('toolparamdescription')
  if (own) return own
  const name = readLabels(element) || headersOf(element)
  return [name, hintOf(element, name)].filter(Boolean).join('; ')
}

/** A group of radios or checkboxes is described by the nearest group around all of it. */
export function describeField(controls: Control[], readLabels: ReadLabels): string {
  const [first, ...others] = controls
  if (!others.length) return describe(first!, readLabels)
  const groups = ancestry(first).filter(
    (one) => matches(one, GROUPS) && others.every((other) => ancestry(other).includes(one)),
  )
  // A kit's own group may have no name, and lie inside a fieldset that has one.
  const group = groups.find(
    (one, at) => describe(one as Control, readLabels) || at > 0 || matches(one, 'fieldset'),
  )
  return group ? describe(group as Control, readLabels) : ''
}
