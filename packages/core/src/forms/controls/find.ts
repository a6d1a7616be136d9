// Finds the controls of a form.
import { isForm, membersOf } from '../dom.js'
import { ariaCheckbox } from './aria-checkbox.js'
import { combobox, listOf } from './combobox.js'
import { elementsIn } from './flat-tree.js'
import { findKind, isNative } from './kinds.js'
import { faceOf, storeOf } from './store.js'
import { isPartOfPicker, twoLists } from './two-lists.js'
import type { Control, NativeControl } from './types.js'
import { webComponent } from './web-component.js'

const NATIVE = new Set(['input', 'select', 'textarea'])

/** It runs for each element of a form, many times in a call, and attributes are quicker than selectors. */
const mayBeControl = (element: Element) =>
  NATIVE.has(element.localName) ||
  element.hasAttribute('role') ||
  element.hasAttribute('aria-haspopup') ||
  element.localName.includes('-')

/** A kit draws a checkbox in each option, which only mirrors it. */
const holdsNoField = (element: Element) =>
  element.localName === 'svg' || element.getAttribute('role') === 'option'

/** Adds the element to `found` if it is a control, and otherwise the controls inside it. */
function collect(element: HTMLElement, form: HTMLFormElement, found: Control[]): void {
  if (isForm(element) || holdsNoField(element)) return
  const kind = mayBeControl(element) ? findKind(element) : undefined
  if (kind && kind !== webComponent) {
    if (element.getAttribute('form') && (element as NativeControl).form !== form) return
    // A native checkbox says more than a wrapper that repeats its role.
    const inner =
      kind === ariaCheckbox &&
      element.querySelector<Control>('input[type=checkbox], input[type=radio]')
    return void found.push(inner || element)
  }
  const inner = kind ? [] : found
  for (const child of elementsIn(element)) collect(child, form, inner)
  if (!kind) return
  // A component with several inputs and one value, such as a code's digits, is set as a whole.
  found.push(...(inner.length !== 1 && inner.every(isNative) ? [element] : inner))
}

/** The elements that make one control together with `control`, and are none themselves. */
function partsOf(control: Control): (Element | undefined)[] {
  const face = faceOf(control)
  if (face !== control) return [face]
  if (isNative(control)) return []
  return [storeOf(control), combobox.matches(control) ? listOf(control) : undefined]
}

/** The controls that hold a value which a person could enter, locked ones included, in document order. */
export function controlsOf(form: HTMLFormElement): Control[] {
  const members = membersOf(form)
  const { contains, compareDocumentPosition } = members
  const outside = ([...members.elements] as Control[]).filter((one) => !contains(one))
  const isBefore = (one: Control) => compareDocumentPosition(one) & Node.DOCUMENT_POSITION_PRECEDING
  const roots = [
    ...outside.filter(isBefore),
    ...elementsIn(members),
    ...outside.filter((one) => !isBefore(one)),
  ]
  const found: Control[] = []
  for (const root of roots) collect(root, form, found)
  const controls = [...new Set(found)]
  const parts = new Set(controls.flatMap(partsOf))
  const hasPicker = controls.some(twoLists.matches)
  return controls.filter(
    (control) => !parts.has(control) && !(hasPicker && isPartOfPicker(control)),
  )
}
