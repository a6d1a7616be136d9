// The properties of a form's JSON Schema, by the paths of their fields.
import { parentsOf, toPath } from '../paths.js'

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

/** A copy in which each property, at any depth, is what `change` makes of it, or is left out. */
export function mapProperties(
  schema: Schema,
  change: (property: Schema, path: string) => Schema | undefined,
  prefix = '',
): Schema {
  // Such as an object that may be null.
  const anyOf = schema.anyOf?.map((choice) => mapProperties(choice, change, prefix))
  if (!schema.properties) return anyOf ? { ...schema, anyOf } : schema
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
  const paths = new Set(names.map(toPath))
  const isLeftOut = (path: string) =>
    [toPath(path), ...parentsOf(path)].some((one) => paths.has(one))
  return mapProperties(schema, (property, path) => (isLeftOut(path) ? undefined : property))
}
