import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { errorText } from '../call/errors.js'

type StandardProps = StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>

/** The Standard Schema interface of `schema`, or nothing for a plain JSON Schema. */
export function standardOf(schema: unknown): StandardProps | undefined {
  return (schema as { '~standard'?: StandardProps } | undefined)?.['~standard']
}

/** Converting is slow, and a Standard Schema does not change. */
const converted = { input: new WeakMap<object, object>(), output: new WeakMap<object, object>() }

export function isObject(value: unknown): value is Record<string, unknown> {
  return !!value && typeof value === 'object' && !Array.isArray(value)
}

/** The JSON Schema to publish. Throws if there is none. */
export function toJsonSchema(
  schema: object | undefined,
  side: 'input' | 'output',
): object | undefined {
  const standard = standardOf(schema)
  if (schema === undefined || (!standard && isObject(schema))) return schema

  let json = converted[side].get(schema)
  if (!json) {
    try {
      json = standard?.jsonSchema?.[side]({ target: 'draft-2020-12' })
    } catch (error) {
      throw new Error(`${side}Schema must be convertible to JSON Schema: ${errorText(error)}`)
    }
    if (!json) {
      throw new Error(
        `${side}Schema must be a JSON Schema object or a Standard JSON Schema (Valibot: use toStandardJsonSchema).`,
      )
    }
    converted[side].set(schema, json)
  }
  return json
}
