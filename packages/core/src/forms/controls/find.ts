// Finds the controls of a form.
import { isForm, membersOf } from '../dom.js'
import { combobox, listOf } from './combobox.js'
import { elementsIn } from './flat-tree.js'
import { findKind, isNative } from './kinds.js'
import { faceOf, storeOf } from './store.js'
import { isPartOfPicker } from './two-lists.js'
import type { Control, NativeControl } from './types.js'
import { webComponent } from './web-component.js'

const CANDIDATES = 'input, select, textarea, [role], [aria-haspopup]'
/** A kit draws a checkbox in each option, which only mirrors it. */
const HOLDS_NO_FIELD = 'svg, template, [role=option]'

function controlsIn(elements: HTMLElement[], form: HTMLFormElement): Control[] {
  return elements.flatMap((element) => {
    if (isForm(element) || element.matches(HOLDS_NO_FIELD)) return []
    const mayBeControl = element.matches(CANDIDATES) || element.localName.includes('-')
    const kind = mayBeControl ? findKind(element) : undefined
    const owner = (element as NativeControl).form
    if (kind && kind !== webComponent) {
      // A native checkbox says more than a wrapper that repeats its role.
      const inner = element.querySelector<Control>('input[type=checkbox], input[type=radio]')
      if (inner && element.matches('[aria-checked]')) return inner
      const isForeign = owner !== undefined && owner !== form && !!element.getAttribute('form')
      return isForeign ? [] : element
    }
    const inner = controlsIn(elementsIn(element), form)
    // A component with several inputs and one value, such as a code's digits, is set as a whole.
    return kind && inner.length !== 1 && !inner.some((one) => !isNative(one)) ? element : inner
  })
}

/** The elements that make one control together with `control`, and are none themselves. */
function partsOf(control: Control): (Element | undefined)[] {
  if (isNative(control)) return faceOf(control) === control ? [] : [faceOf(control)]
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
  const controls = [...new Set(controlsIn(roots, form))]
  const parts = new Set(controls.flatMap(partsOf))
  return controls.filter((control) => !parts.has(control) && !isPartOfPicker(control))
}
