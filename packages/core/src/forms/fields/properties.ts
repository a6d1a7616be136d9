// The properties of a form's JSON Schema, by the paths of their fields.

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
