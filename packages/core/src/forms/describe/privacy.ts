// Which of a form's values are kept from agents.
import { membersOf } from '../dom.js'
import { nameOf } from '../controls/kinds.js'
import type { NativeControl } from '../controls/types.js'
import { controlsOf, isHidden } from './fields.js'
import type { Schema } from './properties.js'
import { SECRET, secretControls, secretNames } from './secrets.js'
import { isWithin, toPath } from '../paths.js'
import type { FilledTool } from '../filled-tool.js'
import { closedProperties } from '../fill/declared-arguments.js'

export type IsPrivate = (name: string, value?: unknown) => boolean

function isDeclared(schema: Schema | undefined, steps: string[]): boolean {
  if (!steps.length) return true
  if (schema?.items) return isDeclared(schema.items, steps.slice(1))
  const properties = closedProperties(schema)
  if (!properties) return true
  // A key may be a whole path.
  return steps.some((_, at) => {
    const key = steps.slice(0, at + 1).join('.')
    return Object.hasOwn(properties, key) && isDeclared(properties[key], steps.slice(at + 1))
  })
}

/** Rails puts a hidden field before each checkbox of the same name. */
function hiddenControls(form: HTMLFormElement): NativeControl[] {
  const hidden = ([...membersOf(form).elements] as NativeControl[]).filter(
    ({ type }) => type === 'hidden',
  )
  const names = new Set(hidden.map(({ name }) => name))
  for (const twin of controlsOf(form)) {
    const name = nameOf(twin)
    if (name && names.has(name) && !isHidden(twin)) names.delete(name)
  }
  return hidden.filter(({ name }) => names.has(name))
}

export function privacyOf({ form, options, schema, secrets }: FilledTool): IsPrivate {
  const { omit = [], library } = options
  const hidden = hiddenControls(form)
  const names = [...secrets, ...secretNames(form, options), ...hidden.map(({ name }) => name)]
  const paths = new Set(names.filter(Boolean).map(toPath))
  // A library's field need have no name, and may then be known only by what it holds.
  const unnamed = [...secretControls(form), ...hidden].filter(({ name, value }) => value && !name)
  const texts = new Set<unknown>(unnamed.map(({ value }) => value))

  return (name, value) =>
    paths.has(toPath(name)) ||
    SECRET.test(name) ||
    (typeof value !== 'object' && texts.has(String(value))) ||
    omit.some((omitted) => isWithin(name, omitted)) ||
    (!!library && !isDeclared(schema, toPath(name).split('.')))
}
