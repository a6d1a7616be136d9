// A library's custom control often has no field of its name. It is found by what changes on the page
// when its value does.
import { membersOf } from '../../dom.js'
import { Mismatch } from '../check-value.js'
import { contentOf } from '../../controls/kinds.js'
import type { NativeControl } from '../../controls/types.js'
import { NOT_SHOWN } from '../../read-back/custom-controls.js'
import { isDisabled } from '../../describe/fields.js'
import { isSameText, LOCKED, opensList } from '../../describe/locks.js'
import type { AnyFormOptions } from '../../types.js'

const CUSTOM = '[aria-checked], [aria-pressed], [aria-valuenow], [role=combobox], [contenteditable]'
const STATES = ['aria-checked', 'aria-pressed', 'aria-valuenow']

function stateOf(control: NativeControl): string {
  let around: Element | null = control
  // A custom select shows its choice beside its input.
  if (opensList(control)) while (around && !around.textContent) around = around.parentElement
  const marks = STATES.map((name) => control.getAttribute(name))
  return JSON.stringify([contentOf(control), marks, around?.textContent])
}

/** Vuetify disables the input inside its combobox, and not the combobox. */
function isOrWrapsDisabled(control: Element): boolean {
  return isDisabled(control.querySelector('input:not([type=hidden])') ?? control)
}

export interface CustomControls {
  /** Says what is wrong, once the value has been set. */
  findFault(old: unknown, wanted: unknown): Mismatch | undefined
  /** Those that showed the value have been disabled since, so a library may not submit it. */
  areDisabled(): boolean
}

/** Call it before a value is set. */
export function watchCustomControls(
  form: HTMLFormElement,
  name: string,
  { autoSubmit, library }: AnyFormOptions,
): CustomControls {
  const members = membersOf(form)
  const find = (selector: string) => [...members.querySelectorAll<NativeControl>(selector)]
  const findAll = () => find(`input:not([type=hidden]), select, textarea, ${CUSTOM}`)
  const before = new Map(findAll().map((control) => [control, stateOf(control)]))
  const disabled = new Set([...before.keys()].filter(isOrWrapsDisabled))
  const text = members.textContent
  let changed: NativeControl[] = []

  function areDisabled() {
    // Others may have changed along with it.
    const named = changed.filter((control) => (control.name || library?.nameOf?.(control)) === name)
    return changed.length > 0 && (named.length ? named : changed).every(isOrWrapsDisabled)
  }

  function findFault(old: unknown, wanted: unknown) {
    changed = findAll().filter((control) => before.get(control) !== stateOf(control))
    if (changed.length) {
      return changed.every((control) => disabled.has(control)) ? new Mismatch(LOCKED) : undefined
    }

    // Other text may have changed, such as a note on unsaved changes, while the control has not.
    const isLeftBehind = find(':is(input, select)[aria-hidden]').some(
      (store) =>
        (!store.name || store.name === name) &&
        (typeof wanted === 'boolean' ? store.type === 'checkbox' : isSameText(store.value, old)),
    )
    // A value may have no control at all, but then the person cannot be asked to approve it.
    const mayHaveNoControl = autoSubmit && !find(CUSTOM).length
    if (!isLeftBehind && (members.textContent !== text || mayHaveNoControl)) return
    return new Mismatch(NOT_SHOWN)
  }

  return { findFault, areDisabled }
}
