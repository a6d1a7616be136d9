// The schema that agents see: that of the fields, or the app's own with what the fields add to it.
import { publishInput } from '../../schema/convert.js'
import type { AnyFormOptions } from '../types.js'
import { byName, controlsOf, fieldsOf } from './fields.js'
import type { ReadLabels } from './labels.js'
import { disabledNames } from './locks.js'
import { deriveSchema } from './schema.js'

export interface Schema {
  type?: string
  properties?: Record<string, Schema>
  items?: Schema
  required?: string[] | undefined
  enum?: unknown
  const?: unknown
  title?: string | undefined
  anyOf?: Schema[]
  oneOf?: unknown
}

/** What the form's fields were at the last look. */
export interface FieldsSnapshot {
  derived: Schema
  disabled: string[]
}

export function readFields(form: HTMLFormElement, readLabels: ReadLabels): FieldsSnapshot {
  const disabled = disabledNames(byName(controlsOf(form)))
  return { derived: deriveSchema(fieldsOf(form), readLabels), disabled }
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

/** `field` is the schema that was derived from the field of the property's name. */
function withChoices(property: Schema, field: Schema | undefined): Schema {
  if (property.items) return { ...property, items: withChoices(property.items, field?.items) }
  const namesItsOwn = property.enum ?? property.const ?? property.anyOf ?? property.oneOf
  const isNumeric = property.type === 'number' || property.type === 'integer'
  if (namesItsOwn || !field?.anyOf || (!isNumeric && property.type !== 'string')) return property

  const anyOf = field.anyOf
    .map(({ const: text, title }) => ({ const: isNumeric ? parseFloat(`${text}`) : text, title }))
    .filter((choice) => !Number.isNaN(choice.const))
  // A select of words says nothing of a property that takes numbers.
  return anyOf.length ? { ...property, anyOf, enum: anyOf.map((one) => one.const) } : property
}

export function publishedSchema(
  { inputSchema, library, omit = [] }: AnyFormOptions,
  fields: FieldsSnapshot | undefined,
): object | undefined {
  if (!fields) return inputSchema
  if (!inputSchema) return withoutFields(fields.derived, omit)

  const leftOut = library ? [...omit, ...fields.disabled] : []
  return mapProperties(withoutFields(publishInput(inputSchema)!, leftOut), (property, path) =>
    withChoices(property, fields.derived.properties![path]),
  )
}
