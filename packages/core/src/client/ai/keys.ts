// Gives each key that providers reject, such as `items[0][sku]`, an alias, and maps it back.
import { Refusal } from '../../values/refusal.js'
import { mapSchemas } from '../../schema/compact.js'
import { isObject } from '../../values/is-object.js'
import { freeName, KEY } from './names.js'

type Schema = Record<string, unknown>

export interface AliasedKeys {
  schema: Schema
  /** The model's arguments with the tool's own keys. */
  restore(input: unknown): unknown
  /** An error's text with the keys that the model knows. */
  reword(text: string): string
}

const recordOf = (value: unknown) => (isObject(value) ? value : {})
const keysOf = (schema: Schema) => Object.keys(recordOf(schema.properties))
const escapeRegExp = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

function renameKeys(schema: Schema, aliases: Map<string, string>): Schema {
  const aliasOf = (key: string) => aliases.get(key) ?? key
  function renameProperty([key, property]: [string, unknown]) {
    // The alias of a key in another script does not tell what the field is.
    if (!aliases.has(key) || !/\P{ASCII}/u.test(key)) return [aliasOf(key), property]
    const description = [key, recordOf(property).description].filter(Boolean).join(': ')
    return [aliasOf(key), { ...recordOf(property), description }]
  }
  function renameStep(step: string) {
    const spells = (key: string) => {
      const pointer = key.replaceAll('~', '~0').replaceAll('/', '~1')
      return [pointer, encodeURI(pointer), encodeURIComponent(pointer)].includes(step)
    }
    return aliasOf([...aliases.keys()].find(spells) ?? step)
  }

  return mapSchemas(schema, (copy) => {
    const { properties, required, $ref } = copy
    if (isObject(properties)) {
      copy.properties = Object.fromEntries(Object.entries(properties).map(renameProperty))
    }
    if (Array.isArray(required)) copy.required = required.map(aliasOf)
    if (typeof $ref === 'string') copy.$ref = $ref.replace(/(?<=\/properties\/)[^/]+/g, renameStep)
    for (const keyword of ['dependentRequired', 'dependentSchemas', 'dependencies']) {
      if (!isObject(copy[keyword])) continue
      const entries = Object.entries(copy[keyword]).map(([key, needed]) => [
        aliasOf(key),
        Array.isArray(needed) ? needed.map(aliasOf) : needed,
      ])
      copy[keyword] = Object.fromEntries(entries)
    }
    return copy
  })
}

export function aliasKeys(schema: Schema): AliasedKeys {
  const subschemas: Schema[] = []
  mapSchemas(schema, (inner) => {
    subschemas.push(inner)
    return inner
  })

  const keys = new Set(subschemas.flatMap(keysOf))
  const aliases = new Map<string, string>()
  const originals = new Map<string, string>()
  for (const key of keys) {
    if (KEY.test(key)) continue
    const alias = freeName(key, (name) => keys.has(name) || originals.has(name))
    aliases.set(key, alias)
    originals.set(alias, key)
  }
  if (!aliases.size) return { schema, restore: (input) => input, reword: (text) => text }

  /** The schemas that may apply along with these. A reference is taken to lead anywhere. */
  function partsOf(schemas: unknown[]): Schema[] {
    const parts = schemas.flat().filter(isObject)
    if (parts.some((part) => part.$ref ?? part.$dynamicRef)) return subschemas
    return parts.flatMap((part) => {
      const dependents = Object.values(recordOf(part.dependentSchemas ?? part.dependencies))
      return [
        part,
        ...partsOf([part.allOf, part.anyOf, part.oneOf, part.then, part.else, dependents]),
      ]
    })
  }

  /** Follows the schema, since a key in a free-form record may only look like an alias. */
  function restore(value: unknown, schemas: unknown[]): unknown {
    const parts = partsOf(schemas)
    if (Array.isArray(value)) {
      const items = parts.flatMap((part) => [part.prefixItems, part.items, part.additionalItems])
      return value.map((item) => restore(item, items))
    }
    if (typeof value === 'string') {
      // The page would read this text as JSON, and miss the fields under their aliases.
      const isStructured = parts.some((part) => part.properties ?? part.items)
      const hasAlias = [...originals.keys()].some((alias) => value.includes(`"${alias}"`))
      if (isStructured && hasAlias && /^\s*[[{]/.test(value)) {
        throw new Refusal('send objects and lists as they are, and not as JSON text.')
      }
    }
    if (!isObject(value)) return value

    const entries = Object.entries(value).map(([sent, item]) => {
      const original = originals.get(sent) ?? sent
      const key = parts.some((part) => keysOf(part).includes(original)) ? original : sent
      if (key !== sent && Object.hasOwn(value, key)) throw new Refusal(`"${sent}" is given twice.`)
      const inner = parts.flatMap((part) => [
        recordOf(part.properties)[key] ?? part.additionalProperties,
        Object.values(recordOf(part.patternProperties)),
      ])
      return [key, restore(item, inner)]
    })
    return Object.fromEntries(entries)
  }

  // Longest first, so that `a[0]` is not found in `a[0][b]`.
  const sorted = [...aliases.keys()].filter(Boolean).sort((a, b) => b.length - a.length)
  const anyKey = RegExp(
    `(?<![\\p{L}\\d])(${sorted.map(escapeRegExp).join('|')})(?![\\p{L}\\d])`,
    'gu',
  )
  return {
    schema: renameKeys(schema, aliases),
    restore: (input) => restore(input, [schema]),
    reword: (text) => text.replace(anyKey, (key) => (key ? aliases.get(key)! : key)),
  }
}
