// An `inputSchema` is checked before any field sees a value, and would refuse an option's label or a
// date with a space after it. So these get their clean spelling first.
import { choicesOf, toField, type Controls } from '../describe/fields.js'
import { nameAt } from '../describe/locks.js'
import type { Schema } from '../describe/properties.js'
import { FieldRefusal } from '../field-error.js'
import { isPlain } from '../paths.js'
import { describeChoices, matchChoice, spellingsOf, type Spellings } from './match-choice.js'

/** The schema, and those of a value that may also be `null` or another constant. */
const branchesOf = (schema: Schema): Schema[] => [schema, ...(schema.anyOf ?? [])]

/** The values that a schema lists, if it takes no others. */
function listedIn(schema: Schema): Spellings | undefined {
  const constants = schema.enum ?? ('const' in schema ? [schema.const] : undefined)
  if (constants) return (constants as unknown[]).map((value) => [`${value}`, schema.title ?? ''])
  const lists = schema.anyOf?.filter(({ type }) => type !== 'null').map(listedIn)
  return lists?.every(Boolean) ? lists.flatMap((list) => list!) : undefined
}

export function cleanArguments(
  input: unknown,
  root: Schema,
  named: Map<string, Controls>,
  hasOwnFill: boolean,
): unknown {
  function cleanText(text: string, schema: Schema, path: string): string {
    if (branchesOf(schema).some(({ format = '' }) => /^(date|time|email|uri|uuid)/.test(format))) {
      return text.trim() || text
    }
    const listed = listedIn(schema)
    if (!text || listed?.some(([value]) => value === text)) return text
    // Otherwise the field reads the label in its turn, by when it may have other options.
    if (!listed && !hasOwnFill && schema.type === 'string') return text

    const controls = named.get(nameAt(named, path)) ?? named.get(path.replace(/\.\d+$/, ''))
    const field = toField(controls)
    const all = (field && field.kind !== 'checkbox' && choicesOf(field)) || []
    const choices = all.filter(({ value }) => listed?.some(([one]) => one === value) ?? true)
    const meant = matchChoice(text, [...(listed ?? []), ...spellingsOf(choices)])
    // The schema's own refusal would have no labels.
    if (meant === undefined && choices.length && choices.length === listed?.length) {
      throw new FieldRefusal([[path, describeChoices(text, choices)]])
    }
    return meant ?? text
  }

  function clean(value: unknown, schema: Schema | undefined, path: string): unknown {
    if (!isPlain(schema)) return value
    if (typeof value === 'string') return cleanText(value, schema, path)
    const partOf = (part: unknown, key: string | number) => {
      const inner = branchesOf(schema).flatMap((one) => one.items ?? one.properties?.[key] ?? [])
      // With several, it is not known which of them the value is to meet.
      return inner.length === 1 ? clean(part, inner[0], path ? `${path}.${key}` : `${key}`) : part
    }
    if (Array.isArray(value)) return value.map(partOf)
    if (!isPlain(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, partOf(part, key)]))
  }

  return clean(input, root, '')
}
