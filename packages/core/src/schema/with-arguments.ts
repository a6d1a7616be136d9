// Adds constant arguments to an input schema, for `pinned`.

interface Schema {
  [keyword: string]: unknown
  $ref?: string | undefined
  properties?: Record<string, unknown>
  required?: string[]
}

/** What a reference names by `$id` or by an anchor. */
function findNamed(schema: unknown, $ref: string): Schema | undefined {
  if (!schema || typeof schema !== 'object') return
  const { $id, $anchor, $dynamicAnchor } = schema as Schema
  if ([$id, `#${$anchor}`, `#${$dynamicAnchor}`].includes($ref)) return schema as Schema
  for (const part of Object.values(schema)) {
    const found = findNamed(part, $ref)
    if (found) return found
  }
}

function resolve(root: Schema, $ref: string): Schema | undefined {
  if (!$ref.startsWith('#/')) return findNamed(root, $ref)
  const steps = $ref.split('/').slice(1)
  // A percent sign that begins no escape would make the decoding throw.
  const decode = (step: string) => step.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)
  const keys = steps.map((step) => decode(step).replaceAll('~1', '/').replaceAll('~0', '~'))
  return keys.reduce<Schema | undefined>((at, key) => at?.[key] as Schema | undefined, root)
}

/** The schema with `values` as required arguments. `own` gains those that it had already. */
export function withArguments(
  inputSchema: object | undefined,
  values: Record<string, unknown>,
  own?: Set<string>,
): object {
  const root = (inputSchema ?? {}) as Schema

  /**
   * Also where a reference or a branch leads: one that is strict would forbid the arguments. `path`
   * has the targets that are being copied, since a reference may lead back to one of them.
   */
  function extend(given: Schema, path: Schema[]): Schema {
    if (typeof given !== 'object') return given
    const { $ref, ...rest } = given
    const target = typeof $ref === 'string' ? resolve(root, $ref) : undefined
    if (target && !path.includes(target)) {
      // The original stays where it is, and a name may stand only once.
      const { $id: _id, $anchor: _anchor, $dynamicAnchor: _dynamicAnchor, ...copy } = target
      return extend({ ...copy, ...rest }, [...path, target])
    }

    const schema: Schema = { type: 'object', ...given }
    const properties = (schema.properties = { ...schema.properties })
    for (const [key, value] of Object.entries(values)) {
      if (Object.hasOwn(properties, key)) own?.add(key)
      properties[key] = { type: typeof value === 'object' ? undefined : typeof value, const: value }
    }
    schema.required = [...new Set([...(schema.required ?? []), ...Object.keys(values)])]
    for (const keyword of ['anyOf', 'oneOf', 'allOf']) {
      schema[keyword] &&= (schema[keyword] as Schema[]).map((branch) => extend(branch, path))
    }
    return schema
  }
  return extend(root, [root])
}
