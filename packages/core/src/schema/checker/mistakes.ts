// Schemas that are valid, but check less than their author believes or can accept no call.
import { isObject } from '../../values/is-object.js'
import { partsOf, type Rule } from './rule.js'

/** Keywords that leave no trace in a rule, and whose value may have a `type`. */
const UNCHECKED =
  /^(\$.*|x-.*|title|description|default|examples|example|definitions|components|additionalItems|contentSchema)$/

const TYPE_NAME = /^(string|number|integer|boolean)$/

/** The JSON that Zod and its like turn into looks like a schema, but lacks their checks. */
function isLibrarySchema(value: unknown): boolean {
  if (Object(value) !== value || !('~standard' in (value as object))) return false
  // `z.toJSONSchema` gives a real JSON Schema, and hides the interface on it.
  const isPlain = Object.getPrototypeOf(value) === Object.prototype
  return !isPlain || Object.keys(value as object).includes('~standard')
}

export function refuseNestedLibrarySchemas(written: object): void {
  JSON.stringify(written, function (this: Record<string, unknown>, key, value: unknown) {
    if (!key || !isLibrarySchema(this[key])) return value
    throw new Error(
      `"${key}" is a library's schema inside a JSON Schema. Write the whole schema with that library, as in z.object({ … }).`,
    )
  })
}

/** `{ amount: { type: 'number' } }` has no keyword, and so accepts anything. */
export function refuseBareFields(json: object, root: Rule): void {
  if (root.type ?? root.properties ?? root.target) return
  for (const [key, value] of Object.entries(json)) {
    const isField = isObject(value) ? typeof value.type === 'string' : TYPE_NAME.test(String(value))
    if (isField && !(key in root) && !UNCHECKED.test(key)) {
      throw new Error(
        `"${key}" is no keyword. Wrap the fields in { type: 'object', properties: { … } }.`,
      )
    }
  }
}

export function admitsObjects(rule: Rule): boolean {
  return partsOf(rule).every(
    ({ type, anyOf, oneOf }) =>
      (type?.includes('object') ?? true) &&
      [anyOf, oneOf].every((branches) => branches?.some(admitsObjects) ?? true),
  )
}
