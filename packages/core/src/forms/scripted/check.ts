// All that can be known of a call before any field changes.
import { checkShape } from '../../schema/validation.js'
import type { DefinitionTracker } from '../../tool/definition-tracker.js'
import { defaultButton } from '../buttons.js'
import { membersOf } from '../dom.js'
import { FieldError, type FieldIssue } from '../field-error.js'
import type { AnyFormOptions } from '../types.js'
import { parseArguments, type FormArguments } from './arguments.js'
import { byName, controlsOf, fieldsOf, isCheckable, isLocked, type Control } from './fields.js'
import { REQUIRED } from './validity.js'
import { checkValues } from './values.js'

/** HTML validation applies to the submit that an agent's call would make. */
export function validates(form: HTMLFormElement): boolean {
  return !membersOf(form).noValidate && !defaultButton(form)?.formNoValidate
}

/** Each value by its path, as form libraries name their fields: `address.city`, `items.0.id`. */
function pathsOf(value: unknown, path: string): [string, unknown][] {
  const children = value && typeof value === 'object' ? Object.entries(value) : []
  const below = children.flatMap(([key, child]) => pathsOf(child, path ? `${path}.${key}` : key))
  return path ? [[path, value], ...below] : below
}

function holds(controls: Control[], value: unknown): boolean {
  const [first] = controls
  if (typeof value === 'boolean' && isCheckable(first!)) return first.checked === value
  const held = controls.flatMap((control) => {
    if (isCheckable(control)) return control.checked ? [control.value] : []
    return 'options' in control
      ? [...control.selectedOptions].map((one) => one.value)
      : [control.value]
  })
  return JSON.stringify(held.sort()) === JSON.stringify([value].flat().map(String).sort())
}

/** A schema may name a locked field, and even require it. The agent may then only repeat its value. */
function lockedIn(form: HTMLFormElement, sent: object) {
  const groups = byName(controlsOf(form))
  const repeated = new Set<string>()
  const issues: FieldIssue[] = []
  for (const [path, value] of pathsOf(sent, '')) {
    const controls = groups.get(path)
    if (value == null || !controls?.every(isLocked)) continue
    if (holds(controls, value)) repeated.add(path)
    else issues.push([path, 'is locked, and cannot be changed.'])
  }
  if (issues.length) throw new FieldError(issues)
  return repeated
}

function checkRequired(form: HTMLFormElement, values: object) {
  const missing = [...fieldsOf(form)].filter(
    ([name, { controls }]) =>
      !Object.hasOwn(values, name) && controls.some(({ validity }) => validity.valueMissing),
  )
  if (missing.length) throw new FieldError(missing.map(([name]) => [name, REQUIRED]))
}

/** Rejects with what the agent reads. Without `fill`, `sent` holds the values as the fields take them. */
export async function checkCall(
  form: HTMLFormElement,
  { inputSchema, fill, autoSubmit }: AnyFormOptions,
  tracker: DefinitionTracker,
  input: unknown,
): Promise<FormArguments> {
  let given = input as object
  if (inputSchema) {
    const parsed = await parseArguments(inputSchema, tracker, input)
    const repeated = lockedIn(form, parsed.sent)
    if (fill) return parsed
    given = Object.fromEntries(Object.entries(parsed.sent).filter(([key]) => !repeated.has(key)))
  } else {
    checkShape(input)
  }

  const values = checkValues(form, given, validates(form))
  // Otherwise the person can still fill in the rest.
  if (autoSubmit && validates(form)) checkRequired(form, values)
  return { args: values, sent: values }
}
