// A schema for a model to read, without what only costs tokens.

type Schema = Record<string, unknown>

/** The keywords that hold schemas by name, and those that hold a schema or a list of them. */
const BY_NAME = /^(properties|patternProperties|dependentSchemas|dependencies|\$defs|definitions)$/
const NESTED =
  /^((all|any|one)Of|not|if|then|else|items|prefixItems|contains|propertyNames|(additional|unevaluated)(Items|Properties))$/

/** A copy in which `change` has seen each subschema, innermost first, and no name or data. */
export function mapSchemas(schema: object, change: (schema: Schema) => Schema): Schema {
  function visit(inner: unknown): unknown {
    if (Array.isArray(inner)) return inner.map(visit)
    return inner && typeof inner === 'object' ? mapSchemas(inner, change) : inner
  }
  const entries = Object.entries(schema).map(([keyword, value]) => {
    if (!BY_NAME.test(keyword)) return [keyword, NESTED.test(keyword) ? visit(value) : value]
    const named = Object.entries(value ?? {}).map(([name, inner]) => [name, visit(inner)])
    return [keyword, Object.fromEntries(named)]
  })
  return change(Object.fromEntries(entries))
}

/** A copy without `$schema`, `$comment`, and the bounds that Zod puts on each integer. */
export function compactSchema(schema: object): Schema {
  return mapSchemas(schema, (copy) => {
    delete copy.$schema
    delete copy.$comment
    if (copy.minimum === Number.MIN_SAFE_INTEGER) delete copy.minimum
    if (copy.maximum === Number.MAX_SAFE_INTEGER) delete copy.maximum
    return copy
  })
}
