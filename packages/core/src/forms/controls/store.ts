// A custom control often has a store: a hidden native field beside it, which the browser submits.
import { closest } from '../../dom/tree.js'
import { customBoxOf, isCheckable, neighboursOf } from './checkbox.js'
import { OPENS_LIST } from './combobox.js'
import { isConcealed } from './hidden.js'
import { isSelect } from './select.js'
import type { Control } from './types.js'

const TEXT_STORE = 'input[aria-hidden=true]:not([type=checkbox], [type=radio])'

/** The element with `role="radiogroup"` around a radio. */
export const radioGroupOf = (control: Control): HTMLElement | undefined =>
  closest(control, '[role=radiogroup]') as HTMLElement | undefined

/** The input that holds a custom control's value as text. */
export function storeOf(control: Control): HTMLInputElement | undefined {
  const front = (control.matches('[role=radio]') && radioGroupOf(control)) || control
  const candidates = [...front.children, front.nextElementSibling]
  return candidates.find((one) => one?.matches(TEXT_STORE)) as HTMLInputElement | undefined
}

/**
 * What a person sees of a control. That is another element where a kit hides a checkbox or a select,
 * and the label is then that element's.
 */
export function faceOf(control: Control): Control {
  if (isCheckable(control)) return customBoxOf(control) ?? control
  if (!isSelect(control)) return control
  const [front] = neighboursOf(control).flatMap((one) =>
    one.matches('select')
      ? []
      : one.matches(OPENS_LIST)
        ? one
        : (one.querySelector(OPENS_LIST) ?? []),
  )
  return front && isConcealed(control) ? (front as Control) : control
}
