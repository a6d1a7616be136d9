// The schema that agents see: that of the fields, or the app's own with what the fields add to it.
import { publishInput } from '../../schema/convert.js'
import type { AnyFormOptions } from '../types.js'
import { byName, controlsOf, fieldsOf } from './fields.js'
import type { ReadLabels } from './labels.js'
import { disabledNames } from './locks.js'
import { choiceSchema, deriveSchema } from './schema.js'

export interface Schema {
  type?: string
  properties?: Record<string, Schema>
  items?: Schema
  required?: string[]
  enum?: unknown
  const?: unknown
  anyOf?: unknown
  oneOf?: unknown
}

/** What the form's fields were at the last look. */
export interface FieldsSnapshot {
  derived: Schema
  disabled: string[]
  /** The options of each select and group, for a schema of strings and for one of numbers. */
  choices: Map<string, Record<string, object>>
}

export function readFields(form: HTMLFormElement, readLabels: ReadLabels): FieldsSnapshot {
  const fields = fieldsOf(form)
  const choices: FieldsSnapshot['choices'] = new Map()
  for (const [name, field] of fields) {
    if (field.kind !== 'one' && field.kind !== 'many') continue
    const number = choiceSchema(field, readLabels, 'number')
    choices.set(name, { string: choiceSchema(field, readLabels), number, integer: number })
  }
  const disabled = disabledNames(byName(controlsOf(form)))
  return { derived: deriveSchema(fields, readLabels), disabled, choices }
}

/** A copy in which each property, at any depth, is what `change` makes of it, or is left out. */
function mapProperties(
  schema: Schema,
  change: (property: Schema, path: string) => Schema | undefined,
  prefix = '',
): Schema {
  if (!schema.properties) return schema
  const entries = Object.entries(schema.properties).flatMap(([key, property]) => {
    const changed = change(property, prefix + key)
    return changed === undefined ? [] : [[key, mapProperties(changed, change, `${prefix}${key}.`)]]
  })
  const properties = Object.fromEntries(entries)
  const isKept = (key: string) => key in properties || !(key in schema.properties!)
  return { ...schema, properties, required: schema.required?.filter?.(isKept) }
}

export function withoutFields(schema: Schema, names: readonly string[]): Schema {
  if (!names.length) return schema
  return mapProperties(schema, (property, path) => (names.includes(path) ? undefined : property))
}

function withChoices(property: Schema, choices: Record<string, object>): Schema {
  if (property.items) return { ...property, items: withChoices(property.items, choices) }
  const namesItsOwn = property.enum ?? property.const ?? property.anyOf ?? property.oneOf
  const listed: Schema = namesItsOwn ? {} : { ...choices[property.type!] }
  // A select of words says nothing of a property that takes numbers.
  return (listed.enum as unknown[])?.length ? { ...listed, ...property } : property
}

export function publishedSchema(
  { inputSchema, library, omit = [] }: AnyFormOptions,
  fields: FieldsSnapshot | undefined,
): object | undefined {
  if (!fields) return inputSchema
  if (!inputSchema) return withoutFields(fields.derived, omit)

  const leftOut = library ? [...omit, ...fields.disabled] : []
  if (!leftOut.length && !fields.choices.size) return inputSchema
  return mapProperties(withoutFields(publishInput(inputSchema)!, leftOut), (property, path) => {
    const choices = fields.choices.get(path)
    return choices ? withChoices(property, choices) : property
  })
}
