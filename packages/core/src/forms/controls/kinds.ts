// Asks the right kind about any control.
import { accessibleName } from '../../dom/names.js'
import { ariaCheckbox } from './aria-checkbox.js'
import { checkbox } from './checkbox.js'
import { combobox } from './combobox.js'
import { dateSegments } from './date-segments.js'
import { hostOf } from './flat-tree.js'
import { listbox } from './listbox.js'
import { select } from './select.js'
import { spinbutton } from './spinbutton.js'
import { radioGroupOf, storeOf } from './store.js'
import { text } from './text.js'
import { twoLists } from './two-lists.js'
import type { Control, ControlKind, ControlType, NativeControl, Value } from './types.js'
import { webComponent } from './web-component.js'

/** The first that matches an element has it. */
const KINDS: ControlKind[] = [
  checkbox,
  twoLists,
  select,
  combobox,
  spinbutton,
  text,
  ariaCheckbox,
  listbox,
  dateSegments,
  webComponent,
]
const NATIVE: ControlKind[] = [checkbox, select, text]

/** The shapes of the ids that frameworks make up. Kits give one as the name of a group of radios. */
const MADE_UP = /^[:_«]r\w+[:_»]$|(^|-)(id|v)-\d+(-\d+)*$/i

export const findKind = (element: Control): ControlKind | undefined =>
  KINDS.find((kind) => kind.matches(element))

/** A page may turn a control into none during a call, such as by making it a hidden input. */
export const kindFor = (control: Control): ControlKind => findKind(control) ?? text

/** The control holds its value itself, and HTML's rules apply to that value. */
export const isNative = (control: Control): control is NativeControl =>
  NATIVE.includes(kindFor(control))

export const typeOf = (control: Control): ControlType => kindFor(control).typeOf(control)

/** The text of a control, whether it is checked, or the values that are selected in it. */
export const contentOf = (control: Control): Value => kindFor(control).read(control)

/** A checkbox, a switch or a radio, native or not. */
export function isBox(control: Control): boolean {
  const kind = kindFor(control)
  return kind !== combobox && /checkbox|radio/.test(kind.typeOf(control))
}

/** The web component that a control is part of. One that holds the whole form is not meant. */
export function componentOf(control: Element): HTMLElement | undefined {
  if ((control as NativeControl).form) return
  const host = hostOf(control)
  return host && !control.closest('form') ? host : undefined
}

function nameAround(element: Element | undefined): string {
  const component = element && componentOf(element)
  return (component && nameAround(component)) || element?.getAttribute('name')?.trim() || ''
}

/** The name that the page gave the control, or its web component or its store. It may be empty. */
export function nameOf(control: Control): string {
  const name = nameAround(control)
  if ((control as NativeControl).type === 'radio' && control.localName === 'input')
    return MADE_UP.test(name) && radioGroupOf(control) ? '' : name
  if (name || isNative(control)) return name
  const group = control.matches('[role=radio]') ? radioGroupOf(control) : undefined
  return nameAround(group) || nameAround(storeOf(control))
}

/** Only a script can uncheck a radio, and a kit would keep the choice in its own state all the same. */
export function canBeUnchecked(radio: Control): boolean {
  if (!isNative(radio)) return false
  return !radioGroupOf(radio) || (!!nameOf(radio) && getComputedStyle(radio).opacity !== '0')
}

/** What stands for a checkbox or a radio in its group. */
export function boxValueOf(box: Control): string {
  const value = box.getAttribute('value') ?? box.dataset.value
  if (isNative(box) && nameOf(box)) return box.value
  return value && value !== '[object Object]' ? value : accessibleName(box)
}
