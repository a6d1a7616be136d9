// HTML validation in words for an agent. The browser's own are in the person's language, and jsdom
// has none.
import { isPrivate } from '../../dom/private.js'
import { controlsOf } from '../controls/find.js'
import { componentOf } from '../controls/kinds.js'
import { keysOfParts } from './keys.js'
import { membersOf } from '../dom.js'
import type { FieldIssue } from '../field-error.js'
import type { NativeControl } from '../controls/types.js'

export const REQUIRED = 'is required.'

/** HTML validation applies to the submit that an agent's call would make. */
export function validates(form: HTMLFormElement): boolean {
  return !membersOf(form).noValidate
}

/** The first rule that the value breaks. `control` may be a copy of `inPage` that holds another value. */
export function violationOf(control: NativeControl, inPage = control): string | undefined {
  const { validity } = control
  const rule = (attribute: string) => control.getAttribute(attribute)
  if (validity.valid) return
  // Its limits may be private too, as a `max` that is the person's balance is.
  if (isPrivate(inPage)) return validity.valueMissing ? REQUIRED : 'is invalid.'
  if (validity.customError) return control.validationMessage
  if (validity.valueMissing) return REQUIRED
  if (validity.typeMismatch) {
    return control.type === 'url' ? 'must be an absolute URL.' : 'must be an email address.'
  }
  if (validity.patternMismatch) {
    return `must match the pattern ${rule('pattern')} in full. ${control.title}`.trim()
  }
  if (validity.rangeUnderflow) return `must be at least ${rule('min')}.`
  if (validity.rangeOverflow) return `must be at most ${rule('max')}.`
  if (validity.stepMismatch) {
    const base = rule('min') ?? rule('value')
    const step = rule('step') ?? (control.type.includes('time') ? 60 : 1)
    return `must be in steps of ${step}${base ? ` from ${base}` : ''}.`
  }
  return control.validationMessage || 'is invalid.'
}

/** What keeps the form from being submitted, once for each name. It fires no `invalid` event. */
export function violationsIn(form: HTMLFormElement): FieldIssue[] {
  const issues = new Map<string, string>()
  let keys: Map<Element, string> | undefined
  // A web component's own input is not among the form's elements.
  const controls = new Set([...membersOf(form).elements, ...controlsOf(form).filter(componentOf)])
  for (const control of controls as Set<NativeControl>) {
    // A custom element keeps its validity in its internals, and need not pass it on.
    const violation = control.localName.includes('-')
      ? control.matches(':invalid') && (control.validationMessage || 'is invalid.')
      : control.willValidate && violationOf(control)
    if (!violation) continue
    keys ??= keysOfParts(form)
    const name =
      keys.get(control) ||
      control.getAttribute('name')?.trim() ||
      control.id ||
      'A field without a name'
    if (!issues.has(name)) issues.set(name, violation)
  }
  return [...issues]
}
