// The part of an agent's arguments that a form's schema declares.
import type { Schema } from '../describe/properties.js'
import { isPlain } from '../paths.js'

/** The properties of an object's schema, unless it may declare more in another way. */
export function closedProperties(schema: unknown): Record<string, Schema> | undefined {
  if (!isPlain(schema)) return
  const { properties, additionalProperties, patternProperties, allOf, anyOf, oneOf } = schema
  const mayDeclareMore = additionalProperties || patternProperties || allOf || anyOf || oneOf
  return isPlain(properties) && !mayDeclareMore ? (properties as Record<string, Schema>) : undefined
}

export function declaredIn(schema: unknown, value: unknown): unknown {
  if (!isPlain(schema)) return value
  if (Array.isArray(value)) return value.map((item) => declaredIn(schema.items, item))
  const properties = closedProperties(schema)
  if (!isPlain(value) || !properties) return value

  const entries = Object.entries(value).filter(([key]) => Object.hasOwn(properties, key))
  return Object.fromEntries(entries.map(([key, item]) => [key, declaredIn(properties[key], item)]))
}

/** A default would overwrite a field that the agent did not name. */
export function withoutDefaults(schema: unknown, parsed: unknown, sent: unknown): unknown {
  const properties = isPlain(schema) ? schema.properties : undefined
  if (!isPlain(parsed) || !isPlain(sent) || !isPlain(properties)) return parsed

  // A key that is neither sent nor declared comes from a transform.
  const entries = Object.entries(parsed).filter(
    ([key]) => sent[key] !== undefined || !Object.hasOwn(properties, key),
  )
  return Object.fromEntries(
    entries.map(([key, item]) => [key, withoutDefaults(properties[key], item, sent[key])]),
  )
}
