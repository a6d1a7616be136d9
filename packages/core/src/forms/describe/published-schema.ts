// The schema that agents see: that of the fields, or the app's own with what the fields add to it.
import { publishInput } from '../../schema/convert.js'
import type { AnyFormOptions } from '../types.js'
import { disabledNames, fieldsOf } from './fields.js'
import { namedControls } from './keys.js'
import type { ReadLabels } from './labels.js'
import { mapProperties, withoutFields, type Schema } from './properties.js'
import { deriveSchema } from './schema.js'

/** What the form's fields were at the last look. */
export interface FieldsSnapshot {
  derived: Schema
  disabled: string[]
}

export function readFields(
  form: HTMLFormElement,
  readLabels: ReadLabels,
  options: AnyFormOptions,
): FieldsSnapshot {
  const disabled = options.library ? disabledNames(form, options) : []
  const fields = fieldsOf(namedControls(form, options, readLabels))
  return { derived: deriveSchema(fields, readLabels), disabled }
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
  { inputSchema, omit = [] }: AnyFormOptions,
  fields: FieldsSnapshot | undefined,
): object | undefined {
  if (!fields) return inputSchema
  if (!inputSchema) return withoutFields(fields.derived, omit)

  const leftOut = [...omit, ...fields.disabled]
  return mapProperties(withoutFields(publishInput(inputSchema)!, leftOut), (property, path) =>
    withChoices(property, fields.derived.properties![path]),
  )
}
