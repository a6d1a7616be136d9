// Reads the keywords of one subschema that hold no schemas, in any dialect, and refuses bad ones.
import { isObject } from '../../values/is-object.js'
import { readFormat } from './long-text.js'
import { toUnicodePattern } from './patterns.js'
import { faultAt, type Place } from './references.js'
import { type Rule } from './rule.js'

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']
const NUMBERS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minContains',
  'maxContains',
  'minProperties',
  'maxProperties',
]
const EXCLUSIVES: Record<string, string> = {
  exclusiveMinimum: 'minimum',
  exclusiveMaximum: 'maximum',
}

export function readPattern(place: Place, pattern: unknown): string {
  if (typeof pattern !== 'string') {
    throw faultAt(place, '"pattern" must be a string. Of a RegExp, give its source.')
  }
  try {
    return toUnicodePattern(pattern)
  } catch (error) {
    throw faultAt(place, `write the pattern /${pattern}/ in JavaScript's syntax. ${String(error)}`)
  }
}

function readTypes(place: Place, type: unknown): string[] {
  const types = [type].flat().map(String)
  // TypeBox has `undefined` in unions, where it is a branch that nothing matches.
  if (types.length && types.every((name) => [...TYPES, 'undefined'].includes(name))) return types
  throw faultAt(place, `the type ${JSON.stringify(type)} must be one of ${TYPES.join(', ')}.`)
}

function readNames(place: Place, keyword: string, names: unknown): string[] {
  if (Array.isArray(names) && names.every((name) => typeof name === 'string')) return names
  throw faultAt(place, `"${keyword}" must list the names of properties.`)
}

/** Draft 3, and many a hand, mark the property itself with `required: true`. */
function readRequired(place: Place, { required, properties }: Record<string, unknown>): string[] {
  const marked = Object.entries(properties ?? {})
    .filter(([, property]) => isObject(property) && property.required === true)
    .map(([name]) => name)
  const hasList = required != null && typeof required !== 'boolean'
  return [...new Set([...(hasList ? readNames(place, 'required', required) : []), ...marked])]
}

export function readAssertions(place: Place, schema: Record<string, unknown>): Rule {
  const rule: Rule = { required: readRequired(place, schema) }

  for (const keyword of NUMBERS) {
    let bound = schema[keyword]
    // OpenAPI 3.0 and draft 4 have `exclusiveMinimum: true` beside `minimum`.
    const inclusive = EXCLUSIVES[keyword]
    if (inclusive && typeof bound === 'boolean') bound = bound ? schema[inclusive] : undefined
    if (bound == null) continue
    const number = typeof bound === 'string' && bound.trim() ? Number(bound) : bound
    if (!Number.isFinite(number)) throw faultAt(place, `"${keyword}" must be a number.`)
    if (keyword === 'multipleOf' && Number(number) <= 0) {
      throw faultAt(place, '"multipleOf" must be greater than 0.')
    }
    rule[keyword] = number
  }

  if (schema.type != null) rule.type = readTypes(place, schema.type)
  if ('const' in schema) rule.const = schema.const
  if (schema.enum != null) {
    if (!Array.isArray(schema.enum)) throw faultAt(place, '"enum" must be a list of values.')
    rule.enum = schema.enum
  }
  if (schema.pattern != null) {
    rule.pattern = readPattern(place, schema.pattern)
    rule.writtenPattern = String(schema.pattern)
  }
  if (typeof schema.format === 'string') rule.format = readFormat(schema.format)

  const dependencies = Object.entries(schema.dependencies ?? {})
  rule.dependentRequired = Object.fromEntries(
    [
      ...dependencies.filter(([, names]) => Array.isArray(names)),
      ...Object.entries(schema.dependentRequired ?? {}),
    ].map(([name, names]) => [name, readNames(place, 'dependentRequired', names)]),
  )
  return rule
}
