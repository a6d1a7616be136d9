// Loaded on the first call that needs it, so that visitors without an agent never download it.
import { Validator, type OutputUnit, type Schema, type SchemaDraft } from '@cfworker/json-schema'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { successResult } from '../call/results.js'

/** `uniqueItems` is quadratic and a recursive `anyOf` exponential, so size alone bounds neither. */
const MAX_READS = 2_000_000

/** Keywords whose errors only announce the errors that follow them. */
const WRAPPERS = new Set([
  '$ref',
  '$recursiveRef',
  'allOf',
  'if',
  'properties',
  'patternProperties',
  'additionalProperties',
  'unevaluatedProperties',
  'dependentSchemas',
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
])

type Checker = Pick<StandardSchemaV1.Props, 'validate'>

const compiled = new WeakMap<object, Checker>()

function draftOf({ $schema = '' }: Schema): SchemaDraft {
  if ($schema.includes('draft-04')) return '4'
  if (/draft-0[67]/.test($schema)) return '7'
  return $schema.includes('2019-09') ? '2019-09' : '2020-12'
}

/** The library writes to the schema that it gets, and its `url` pattern can backtrack for minutes. */
function privateCopy(schema: object): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'format' && value === 'url' ? 'uri' : value,
  ) as Schema
}

/** A view of `root` that throws once it has been read too often. */
function metered(root: unknown): unknown {
  let reads = 0
  const view = (value: unknown): unknown =>
    value && typeof value === 'object' ? new Proxy(value, handler) : value
  const handler: ProxyHandler<object> = {
    get(target, key) {
      if (++reads > MAX_READS) throw new RangeError()
      return view(target[key as keyof object])
    },
  }
  return view(root)
}

function pathOf(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll('~1', '/').replaceAll('~0', '~'))
}

/** The subschema at `path`, through local references. */
function subschemaAt(root: Schema, path: string[]): Schema | undefined {
  return path.reduce<Schema | undefined>(
    (schema, step) =>
      step === '$ref' && typeof schema?.$ref === 'string'
        ? subschemaAt(root, pathOf(schema.$ref))
        : (schema?.[step] as Schema | undefined),
    root,
  )
}

function expectation(schema: Schema | undefined): string {
  if (schema?.enum) return `, expected one of ${JSON.stringify(schema.enum)}`
  return schema?.type ? `, expected ${[schema.type].flat().join(' or ')}` : ''
}

/** Rewords the library's errors where they leave out the field or the expectation. */
function toIssue(root: Schema, unit: OutputUnit): StandardSchemaV1.Issue {
  const path = pathOf(unit.instanceLocation)
  const parent = subschemaAt(root, pathOf(unit.keywordLocation).slice(0, -1))

  switch (unit.keyword) {
    case 'required': {
      const key = /"(.*)"/s.exec(unit.error)?.[1] ?? ''
      const property = parent?.properties?.[key] as Schema | undefined
      return { path: [...path, key], message: `required${expectation(property)}` }
    }
    case 'false':
      return { path, message: 'not allowed' }
    case 'pattern':
      return { path, message: `must match the pattern ${parent?.pattern ?? 'in the schema'}` }
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
    case 'maxProperties':
      return parent
        ? { path, message: `must be ${BOUNDS[unit.keyword]} ${parent[unit.keyword]}` }
        : { path, message: unit.error }
    default:
      return { path, message: unit.error }
  }
}

const BOUNDS = {
  minimum: 'at least',
  maximum: 'at most',
  exclusiveMinimum: 'greater than',
  exclusiveMaximum: 'less than',
  maxProperties: 'an object with a property count of at most',
}

function findIssues(schema: Schema, validator: Validator, value: unknown) {
  try {
    // The schema describes JSON, while a result or a local call may hold a Date or a Map.
    const { errors } = validator.validate(metered(successResult(value, 'json')))
    return errors.filter((unit) => !WRAPPERS.has(unit.keyword)).map((unit) => toIssue(schema, unit))
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return [{ message: 'value: too large or complex to check. Send less at a time.' }]
  }
}

/** Gives a JSON Schema the `validate` of a Standard Schema. */
export function compile(published: object): Checker {
  let checker = compiled.get(published)
  if (!checker) {
    const schema = privateCopy(published)
    const validator = new Validator(schema, draftOf(schema), false)
    checker = {
      validate(value) {
        const issues = findIssues(schema, validator, value)
        return issues.length ? { issues } : { value }
      },
    }
    compiled.set(published, checker)
  }
  return checker
}
