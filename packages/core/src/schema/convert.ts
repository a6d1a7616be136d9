// The JSON Schemas that a tool publishes. This runs on every render, so it looks only at the root.
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec'
import { errorText } from '../values/errors.js'
import { isObject } from '../values/is-object.js'

type StandardProps = Partial<StandardSchemaV1.Props & StandardJSONSchemaV1.Props>

/** The Standard Schema interface of `schema`, or nothing for a plain JSON Schema. */
export function standardOf(schema: unknown): StandardProps | undefined {
  return (schema as { '~standard'?: StandardProps } | undefined)?.['~standard']
}

/** Converting is slow, and a Standard Schema does not change. */
const converted = { input: new WeakMap<object, object>(), output: new WeakMap<object, object>() }

function toJsonSchema(schema: object, side: 'input' | 'output'): object {
  const standard = standardOf(schema)
  if (!standard && isObject(schema)) {
    if (typeof schema.type !== 'string' && Object.values(schema).some(standardOf)) {
      throw new Error(`${side}Schema must be one schema: wrap its fields in z.object or the like.`)
    }
    return schema
  }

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

interface Root {
  type?: string | string[]
  anyOf?: Root[]
  oneOf?: Root[]
  allOf?: unknown
  $ref?: unknown
  properties?: unknown
}

/** Throws if there is no JSON Schema, or if it describes no object. */
export function publishInput(schema: object | null | undefined): object | undefined {
  if (schema == null) return
  const json: Root = toJsonSchema(schema, 'input')
  if (json.type === 'object') return json

  const branches = json.type ? [json] : (json.anyOf ?? json.oneOf)
  if (branches?.every(({ type = 'object' }) => !type.includes('object'))) {
    throw new Error(
      `inputSchema must have the type 'object'. Make the value one of its properties.`,
    )
  }
  // Some clients reject a tool whose root lacks this type.
  return (branches ?? json.allOf ?? json.$ref ?? json.properties)
    ? { ...json, type: 'object' }
    : json
}

/** Describes the answer as it is sent, which in the `'mcp'` format only contains the value. */
export function publishOutput(
  schema: object | null | undefined,
  format?: string,
): object | undefined {
  if (schema == null) return
  const json = toJsonSchema(schema, 'output')
  if (format !== 'mcp') return json
  // With an `$id` of its own, the schema's references keep their meaning.
  const structuredContent = { $id: 'structuredContent', ...json }
  const { $schema } = json as { $schema?: string }
  return { $schema, type: 'object', properties: { content: { type: 'array' }, structuredContent } }
}

/** The app's own schema inside what `publishOutput` gave. */
export function valueSchemaOf(published: object | undefined, format?: string): object | undefined {
  type Wrapper = { properties: { structuredContent: object } } | undefined
  return format === 'mcp' ? (published as Wrapper)?.properties.structuredContent : published
}
