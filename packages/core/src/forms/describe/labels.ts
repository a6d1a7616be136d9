// What a field is called, and the hint that goes with it.
import { focusedElement } from '../../dom/focus.js'
import { createLabelFinder } from '../../dom/labels.js'
import { accessibleDescription, accessibleName } from '../../dom/names.js'
import { ancestry, matches } from '../../dom/tree.js'
import { componentOf, nameOf } from '../controls/kinds.js'
import { faceOf } from '../controls/store.js'
import type { Control } from '../controls/types.js'
import { isSecret } from './secrets.js'
import { columnOf, rowOf } from './table-row.js'

/** A control's accessible name, or the empty string. */
export type ReadLabels = (control: Control) => string

const GROUPS = 'fieldset, [role=group], [role=radiogroup]'

const lastHints = /* @__PURE__ */ new WeakMap<Control, string>()

/** It holds only until the document changes. */
export function createLabelReader(): ReadLabels {
  const findLabels = createLabelFinder()
  return (control) => {
    const read = (element: Element | undefined) =>
      element ? accessibleName(element, findLabels) : ''
    // A kit may hide the control that has the label, or label the one in front of it.
    return read(faceOf(control)) || read(control) || read(componentOf(control))
  }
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

function describe(element: Control, readLabels: ReadLabels): string {
  const own = [element, faceOf(element), componentOf(element)]
    .map((one) => one?.getAttribute('toolparamdescription'))
    .find(Boolean)
  if (own) return own
  const name = readLabels(element) || columnOf(element)
  const row = rowOf(element)
  const title = [name.includes(row) ? '' : row, name].filter(Boolean).join(', ')
  return [title, hintOf(faceOf(element), name)].filter(Boolean).join('; ')
}

/** A group of radios or checkboxes is described by the nearest group around all of it. */
export function describeField(controls: Control[], readLabels: ReadLabels): string {
  const [first, ...others] = controls
  if (!others.length) {
    // Without a name, only its group tells a "Street" for billing from one for delivery.
    const isBare = !nameOf(first!) && !first!.hasAttribute('toolparamdescription')
    const group =
      isBare &&
      ancestry(first)
        .slice(1)
        .find((one) => matches(one, GROUPS))
    return [group && readLabels(group as Control), describe(first!, readLabels)]
      .filter(Boolean)
      .join(': ')
  }
  const groups = ancestry(first).filter(
    (one) => matches(one, GROUPS) && others.every((other) => ancestry(other).includes(one)),
  )
  // A kit's own group may have no name, and lie inside a fieldset that has one.
  const group = groups.find(
    (one, at) => describe(one as Control, readLabels) || at > 0 || matches(one, 'fieldset'),
  )
  return group ? describe(group as Control, readLabels) : ''
}
