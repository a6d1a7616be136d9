// The properties of a form's JSON Schema, by the paths of their fields.
import { isPlain } from '../paths.js'
import { isOmitted } from './omit.js'

export interface Schema {
  type?: string
  properties?: Record<string, Schema>
  items?: Schema
  required?: string[] | undefined
  enum?: unknown
  const?: unknown
  title?: string | undefined
  anyOf?: Schema[]
  oneOf?: Schema[]
  allOf?: Schema[]
  format?: string
}

/** A copy in which each property, at any depth, is what `change` makes of it, or is left out. */
export function mapProperties(
  whole: Schema,
  change: (property: Schema, path: string) => Schema | undefined,
  prefix = '',
): Schema {
  if (!isPlain(whole)) return whole
  const schema: Schema = { ...whole }
  // The rows of a list, or an object that may be null.
  const mapInner = (inner: Schema) => mapProperties(inner, change, prefix)
  if (schema.items) schema.items = mapInner(schema.items)
  for (const keyword of ['anyOf', 'oneOf', 'allOf'] as const) {
    if (schema[keyword]) schema[keyword] = schema[keyword].map(mapInner)
  }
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
  return mapProperties(schema, (property, path) => (isOmitted(path, names) ? undefined : property))
}
