/** A subschema in the one dialect that the checker reads: 2020-12, with its references resolved. */
export interface Rule {
  /** The key of `target` in the validator's lookup. */
  $ref?: string
  target?: Rule
  /** What this rule checks once text has passed `maxLength`. */
  guarded?: Rule
  type?: string[]
  enum?: unknown[]
  const?: unknown
  maxLength?: number
  format?: string
  pattern?: string
  /** The pattern as the agent reads it in the published schema. */
  writtenPattern?: string
  required?: string[]
  properties?: Record<string, Rule>
  patternProperties?: Record<string, Rule>
  additionalProperties?: Rule
  unevaluatedProperties?: Rule
  dependentSchemas?: Record<string, Rule>
  dependentRequired?: Record<string, string[]>
  prefixItems?: Rule[]
  items?: Rule
  unevaluatedItems?: Rule
  allOf?: Rule[]
  anyOf?: Rule[]
  oneOf?: Rule[]
  not?: Rule
  if?: Rule
  then?: Rule
  else?: Rule
  [keyword: string]: unknown
}

export interface Rules {
  root: Rule
  lookup: Record<string, Rule>
}

/** The schema `false`. The validator misplaces the errors of a boolean. */
export const NEVER: Rule = { not: {} }

/** The keywords that hold a schema, a list of schemas, and schemas by name. */
export const SINGLES = [
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'items',
  'unevaluatedItems',
  'contains',
  'not',
  'if',
  'then',
  'else',
]
export const LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems']
export const MAPS = ['properties', 'patternProperties', 'dependentSchemas']

export function own<Value>(record: Record<string, Value> | undefined, key: string) {
  return record && Object.hasOwn(record, key) ? record[key] : undefined
}

export function typeOf(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'array' : typeof value
}

/** The steps of a JSON Pointer in a URI fragment. */
export function stepsOf(fragment: string): string[] {
  return decodeURIComponent(fragment)
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
}

/** `rule`, and the rules that always apply with it. */
export function partsOf(rule: Rule): Rule[] {
  return [
    rule,
    ...[rule.target ?? [], rule.guarded ?? [], rule.allOf ?? []].flat().flatMap(partsOf),
  ]
}

/** `rule`, and every rule that may apply with it. */
export function possiblePartsOf(rule: Rule): Rule[] {
  return partsOf(rule).flatMap((part) => {
    const { anyOf = [], oneOf = [], dependentSchemas = {} } = part
    const options = [
      anyOf,
      oneOf,
      part.then ?? [],
      part.else ?? [],
      Object.values(dependentSchemas),
    ]
    return [part, ...options.flat().flatMap(possiblePartsOf)]
  })
}
