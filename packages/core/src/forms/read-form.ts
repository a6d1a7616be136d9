// What an agent may read of a form.
import type { FormContents } from '../page/tools.js'
import { publishInput } from '../schema/convert.js'
import { membersOf } from './dom.js'
import {
  asArgument,
  byName,
  controlsOf,
  isHidden,
  kindOf,
  valueOf,
  type Control,
} from './fields/fields.js'
import type { Schema } from './fields/published-schema.js'
import { violationsIn } from './fields/validity.js'
import { copy, pathsIn, stepsOf, type Entries } from './fields/values.js'
import type { AnyFormOptions } from './types.js'

/** The name counts too, since a button that shows a password turns its field into text. */
const SECRET = /passw|\bcc-|one-time-code/i

const toPath = (name = '') => stepsOf(name.trim()).join('.')

function isPrivate(control: Control): boolean {
  const { type, name } = control
  return (
    type === 'hidden' ||
    SECRET.test(`${type} ${name} ${control.getAttribute('autocomplete')}`) ||
    !!control.closest('[data-webmcp-private]')
  )
}

/** Returns the function that tells whether a field's value must be kept from agents. */
export function privacyOf(
  form: HTMLFormElement,
  { omit = [] }: AnyFormOptions,
): (name: string, value?: unknown) => boolean {
  const secrets = ([...membersOf(form).elements] as Control[]).filter(isPrivate)
  const paths = new Set([...omit, ...secrets.map(({ name }) => name)].map(toPath))
  // A library's field need have no name, and is then known only by what it holds.
  const texts = new Set(secrets.flatMap(({ name, value }) => (value && !name ? [value] : [])))
  return (name, value) => paths.has(toPath(name)) || SECRET.test(name) || texts.has(value as string)
}

/** The values of the form's fields, locked ones included, or else those that its library holds. */
export function readValues(
  form: HTMLFormElement,
  options: AnyFormOptions,
  controls = controlsOf(form),
): Entries {
  const { library, inputSchema } = options
  let entries: [string, unknown][] = []
  if (library && inputSchema) {
    const { properties = {} }: Schema = publishInput(inputSchema)!
    entries = Object.keys(properties).map((key) => [key, library.get(key)])
  } else {
    for (const [name, group] of byName(controls.filter((one) => !isHidden(one)))) {
      const field = { kind: kindOf(group)!, controls: group }
      if (field.kind) entries.push([name, asArgument(field, valueOf(field))])
    }
  }
  if (!entries.length) return {}
  const isKeptBack = privacyOf(form, options)
  const values = Object.fromEntries(entries)
  return copy(values, (path, value) => !isKeptBack(path, value)) as Entries
}

export function readForm(
  form: HTMLFormElement,
  options: AnyFormOptions,
): Pick<FormContents, 'values' | 'errors'> {
  const values = readValues(form, options)
  const readable = new Set(['', ...pathsIn(values).map(([path]) => toPath(path))])
  const issues = options.library?.issues() ?? (membersOf(form).noValidate ? [] : violationsIn(form))
  const errors = issues.filter(([name]) => readable.has(toPath(name)))
  return { values, errors: Object.fromEntries(errors) }
}
