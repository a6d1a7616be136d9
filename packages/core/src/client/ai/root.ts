// Moves a schema that providers reject as a root, such as a union, into a property.
import { Refusal } from '../../values/refusal.js'
import { mapSchemas } from '../../schema/compact.js'
import { isObject } from '../../values/is-object.js'
import { freeName } from './names.js'

/** OpenAI's error names the first five, and Anthropic's the first three. The rest amount to them. */
const NOT_AT_ROOT = ['oneOf', 'anyOf', 'allOf', 'enum', 'not', 'const', '$ref']

export interface WrappedRoot {
  schema: object
  /** The model's arguments, out of that property. */
  unwrap(input: unknown): unknown
}

export function wrapRoot(schema: Record<string, unknown>): WrappedRoot {
  if (!NOT_AT_ROOT.some((keyword) => keyword in schema)) return { schema, unwrap: (input) => input }

  // No field has this name, so arguments that come unwrapped are understood too.
  const key = freeName('input', (name) => JSON.stringify(schema).includes(`"${name}":`))
  const { $id, $defs, definitions, ...inner } = mapSchemas(schema, (copy) => {
    if (typeof copy.$ref !== 'string') return copy
    const pointerOutsideDefinitions = /^#(?=$|\/(?!\$defs\/|definitions\/))/
    return { ...copy, $ref: copy.$ref.replace(pointerOutsideDefinitions, `#/properties/${key}`) }
  })
  const root = {
    $id,
    type: 'object',
    properties: { [key]: inner },
    required: [key],
    $defs,
    definitions,
  }

  return {
    schema: JSON.parse(JSON.stringify(root)),
    unwrap(input) {
      if (!isObject(input) || !(key in input)) return input
      if (isObject(input[key]) && Object.keys(input).length === 1) return input[key]
      throw new Refusal(`put all the arguments in one object, under "${key}".`)
    },
  }
}
