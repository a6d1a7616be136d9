// A form's fields as a person sees them, for those who read what the page shows at each.
import { boxesOf } from '../controls/box.js'
import { isHidden, type Control, type Controls } from './fields.js'
import { bearerOf, labelOf, namedControls, type KeyOptions } from './keys.js'
import { createLabelReader } from './labels.js'

export interface ListedField {
  key: string
  /** The first of `controls`. */
  element: Control
  controls: Controls
  label: string
  /** The widest ancestor that holds no other field. */
  box: Element
}

/** In document order, locked fields included. */
export function listFields(form: HTMLFormElement, options?: KeyOptions): ListedField[] {
  const readLabels = createLabelReader()
  const shown = [...namedControls(form, options, readLabels)].filter(
    ([, controls]) => !controls.every(isHidden),
  )
  const boxes = boxesOf(shown.map(([, controls]) => controls))
  return shown.map(([key, controls], at) => {
    const [element] = controls
    return {
      key,
      element,
      controls,
      label: labelOf(bearerOf(element) ?? element, readLabels),
      box: boxes[at]!,
    }
  })
}

/** It reads the whole form. For many fields, use the `box` that `listFields` gives. */
export function boxOf(control: Control, form: HTMLFormElement): Element {
  return listFields(form).find(({ controls }) => controls.includes(control))?.box ?? control
}
