// Makes up arguments from a JSON Schema, as a start for the developer to edit.

interface Schema {
  $ref?: string
  type?: string | string[]
  const?: unknown
  default?: unknown
  examples?: unknown[]
  enum?: unknown[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  allOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  items?: Schema | Schema[]
  prefixItems?: Schema[]
  minItems?: number
  format?: string
  minLength?: number
  maxLength?: number
  minimum?: number
  maximum?: number
  exclusiveMinimum?: number
  exclusiveMaximum?: number
  multipleOf?: number
}

/** A schema may refer to itself, so deeper values have only what is required, and then end. */
const OPTIONAL_DEPTH = 2
const MAX_VALUES = 200

const FORMATS: Record<string, string> = {
  date: '2030-01-31',
  time: '12:00:00Z',
  'date-time': '2030-01-31T12:00:00Z',
  email: 'name@example.com',
  uri: 'https://example.com/',
  url: 'https://example.com/',
  uuid: '00000000-0000-4000-8000-000000000000',
}

function sampleString({ format = '', minLength = 0, maxLength }: Schema): string {
  if (Object.hasOwn(FORMATS, format)) return FORMATS[format]!
  return 'example'.padEnd(Math.min(minLength, 1000), 'x').slice(0, maxLength)
}

function sampleNumber(schema: Schema, isInteger: boolean): number {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = schema
  const { maximum = Infinity, exclusiveMaximum = Infinity } = schema
  const low = Math.max(minimum, exclusiveMinimum)
  const high = Math.min(maximum, exclusiveMaximum)
  const step = schema.multipleOf ?? (isInteger ? 1 : 0)
  const candidates = [1, low, low + (step || 1), high, high - (step || 1), (low + high) / 2]
  return (
    candidates
      .map((value) => (step ? Math.ceil(value / step) * step : value))
      .find(
        (value) =>
          value >= minimum &&
          value <= maximum &&
          value > exclusiveMinimum &&
          value < exclusiveMaximum,
      ) ?? 1
  )
}

function resolve(root: Schema, reference: string): Schema | undefined {
  return reference
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
    .reduce<Schema | undefined>((schema, step) => schema?.[step as '$ref'] as Schema, root)
}

export function sampleArguments(root: Schema | undefined): unknown {
  let values = 0

  function sample(schema: Schema | undefined, depth: number): unknown {
    if (!schema || ++values > MAX_VALUES) return null
    const given = [schema.const, schema.default, schema.examples?.[0], schema.enum?.[0]]
    for (const value of given) if (value !== undefined) return value

    const { $ref, anyOf, oneOf, allOf, ...own } = schema
    const choices = anyOf ?? oneOf
    const parts = [
      $ref && resolve(root!, $ref),
      choices?.find((choice) => choice.type !== 'null'),
      ...(allOf ?? []),
    ].filter((part): part is Schema => !!part)
    if (parts.length) {
      const properties = Object.assign({}, ...[own, ...parts].map((part) => part.properties))
      const merged: Schema = Object.assign({}, own, ...parts)
      return sample(merged.properties ? { ...merged, properties } : merged, depth)
    }

    const type = [schema.type].flat().find((name) => name !== 'null')
    if (type === 'object' || schema.properties) {
      return Object.fromEntries(
        Object.entries(schema.properties ?? {})
          .filter(([key]) => depth < OPTIONAL_DEPTH || schema.required?.includes(key))
          .map(([key, property]) => [key, sample(property, depth + 1)]),
      )
    }
    if (type === 'array') {
      const { items = {}, prefixItems = items, minItems = 0 } = schema
      if (Array.isArray(prefixItems)) return prefixItems.map((item) => sample(item, depth + 1))
      const length = Math.min(Math.max(minItems, depth < OPTIONAL_DEPTH ? 1 : 0), MAX_VALUES)
      return Array.from({ length }, () => sample(prefixItems, depth + 1))
    }
    if (type === 'string') return sampleString(schema)
    if (type === 'number' || type === 'integer') return sampleNumber(schema, type === 'integer')
    return type === 'boolean' ? false : null
  }

  try {
    return sample(root, 0) ?? {}
  } catch {
    // Browsers accept any object as a schema, well formed or not.
    return {}
  }
}
