// What a form with an `inputSchema` makes of an agent's arguments.
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { publishInput, standardOf } from '../../schema/convert.js'
import type { DefinitionTracker } from '../../tool/definition-tracker.js'
import { isObject } from '../../values/is-object.js'

export interface FormArguments {
  /** What the schema made of the values, without the defaults that it added. */
  args: object
  /** The values before any transform, without those that the schema does not declare. */
  sent: object
}

type Entries = Record<string, unknown>

/** Not an array, a date or a file. */
export function isPlain(value: unknown): value is Entries {
  return Object.prototype.toString.call(value) === '[object Object]'
}

function declaredIn(schema: unknown, value: unknown): unknown {
  if (!isObject(schema)) return value
  if (Array.isArray(value)) return value.map((item) => declaredIn(schema.items, item))
  const { properties, additionalProperties, patternProperties, allOf, anyOf, oneOf } = schema
  const mayDeclareMore = additionalProperties || patternProperties || allOf || anyOf || oneOf
  if (!isPlain(value) || !isObject(properties) || mayDeclareMore) return value

  const entries = Object.entries(value).filter(([key]) => Object.hasOwn(properties, key))
  return Object.fromEntries(entries.map(([key, item]) => [key, declaredIn(properties[key], item)]))
}

/** A default would overwrite a field that the agent did not name. */
function withoutDefaults(schema: unknown, parsed: unknown, sent: unknown): unknown {
  const properties = isObject(schema) ? schema.properties : undefined
  if (!isPlain(parsed) || !isPlain(sent) || !isObject(properties)) return parsed

  // A key that is neither sent nor declared comes from a transform.
  const entries = Object.entries(parsed).filter(
    ([key]) => sent[key] !== undefined || !Object.hasOwn(properties, key),
  )
  return Object.fromEntries(
    entries.map(([key, item]) => [key, withoutDefaults(properties[key], item, sent[key])]),
  )
}

/** Rejects with what the agent reads. */
export async function parseArguments(
  inputSchema: object,
  tracker: DefinitionTracker,
  input: unknown,
): Promise<FormArguments> {
  const json = publishInput(inputSchema)
  const standard = standardOf(inputSchema)
  if (!standard?.validate) {
    const { args } = await tracker.checkArguments(input, { inputSchema })
    const sent = declaredIn(json, args) as object
    return { args: sent, sent }
  }

  /** The input once it has been repaired. */
  let accepted: unknown
  const validate: StandardSchemaV1.Props['validate'] = async (value) => {
    const result = await standard.validate!(value)
    if (!result.issues) accepted = value
    return result
  }
  const observed = { '~standard': Object.create(standard, { validate: { value: validate } }) }
  const { args } = await tracker.checkArguments(input, { inputSchema: observed })
  return {
    args: withoutDefaults(json, args, accepted) as object,
    sent: declaredIn(json, accepted) as object,
  }
}
