// Finds the controls of a form.
import { membersOf } from '../dom.js'
import { findKind } from './kinds.js'
import type { Control } from './types.js'

/** The controls that hold a value which a person could enter, locked ones included. */
export function controlsOf(form: HTMLFormElement): Control[] {
  return ([...membersOf(form).elements] as Control[]).filter(findKind)
}
