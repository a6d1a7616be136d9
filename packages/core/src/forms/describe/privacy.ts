// Which of a form's values are kept from agents.
import { membersOf } from '../dom.js'
import { nameOf, typeOf } from '../controls/kinds.js'
import type { Control, NativeControl } from '../controls/types.js'
import { entriesIn } from './contents.js'
import { controlsOf, isHidden } from './fields.js'
import { namedControls } from './keys.js'
import { createLabelReader } from './labels.js'
import { isOmitted } from './omit.js'
import type { Schema } from './properties.js'
import { isSecretName, secretControls, secretNames } from './secrets.js'
import { toPath } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import { closedProperties } from '../fill/declared-arguments.js'

export type IsPrivate = (name: string, value?: unknown) => boolean

function hasSteps(schema: Schema | undefined, steps: string[]): boolean {
  if (!steps.length) return true
  if (schema?.items) return hasSteps(schema.items, steps.slice(1))
  const properties = closedProperties(schema)
  if (!properties) return true
  // A key may be a whole path.
  return steps.some((_, at) => {
    const key = steps.slice(0, at + 1).join('.')
    return Object.hasOwn(properties, key) && hasSteps(properties[key], steps.slice(at + 1))
  })
}

export const isDeclared = (schema: Schema | undefined, name: string): boolean =>
  hasSteps(schema, toPath(name).split('.'))

/** Rails puts a hidden field before each checkbox of the same name. */
function hiddenControls(form: HTMLFormElement): NativeControl[] {
  const hidden = ([...membersOf(form).elements] as NativeControl[]).filter(
    // One inside a combobox only repeats the choice that people see.
    (input) => input.type === 'hidden' && !input.closest('[role=combobox]'),
  )
  const names = new Set(hidden.map(({ name }) => name))
  for (const twin of controlsOf(form)) {
    const name = nameOf(twin)
    if (name && names.has(name) && !isHidden(twin)) names.delete(name)
  }
  return hidden.filter(({ name }) => names.has(name))
}

/** The controls whose values are private, each with its key, which is empty if it has none. */
export function privateControls({ form, options }: FilledTool): [key: string, control: Control][] {
  const readLabels = createLabelReader()
  const keys = new Map<Control, string>()
  for (const [key, controls] of namedControls(form, options, readLabels)) {
    for (const control of controls) keys.set(control, key)
  }
  const hasSecretLabel = (control: Control) =>
    typeOf(control) === 'text' && isSecretName(readLabels(control))
  const controls = [
    ...secretControls(form),
    ...hiddenControls(form),
    ...controlsOf(form).filter(hasSecretLabel),
  ]
  return controls.map((control) => [keys.get(control) ?? nameOf(control), control])
}

export function privacyOf(tool: FilledTool): IsPrivate {
  const { form, options, schema, secrets } = tool
  const { omit = [], library } = options
  const controls = privateControls(tool)
  const names = [...secrets, ...secretNames(form, options), ...controls.map(([key]) => key)]
  const paths = new Set(names.filter(Boolean).map(toPath))
  // A library's field need have no name, and may then be known only by what it holds.
  const unnamed = controls.filter(([, control]) => !nameOf(control))
  const texts = new Set(entriesIn(unnamed.map(([, control]) => control)))

  return (name, value) =>
    paths.has(toPath(name)) ||
    (typeof value !== 'boolean' && isSecretName(name)) ||
    (typeof value !== 'object' && texts.has(String(value))) ||
    isOmitted(name, omit) ||
    (!!library && !isDeclared(schema, name))
}
