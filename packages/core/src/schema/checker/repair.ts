// Mends the slips that models make: `null` or `""` for an optional field, a value sent as its JSON
// text, and an integer for text. Each step changes only what fails its rule. The caller checks the
// outcome again.
import { deepCompareStrict } from '@cfworker/json-schema'
import { isObject } from '../../values/is-object.js'
import { parseExactly } from './exact-json.js'
import { NEVER, own, partsOf, possiblePartsOf, typeOf, type Rule } from './rule.js'
import type { Run } from './run.js'

const PARSED_CHARACTERS_PER_READ = 8
const DATE_FORMATS = ['date', 'time', 'date-time', 'duration']

/** The types that a rule names. Text is never read as a type that merely escapes its checks. */
function namedTypes(rule: Rule): string[] {
  const values = 'const' in rule ? [rule.const] : rule.enum
  if (values) return values.map(typeOf)
  if (rule.type) {
    // Where text is welcome, it was meant as text.
    if (rule.type.includes('string')) return []
    return rule.type.map((type) => (type === 'integer' ? 'number' : type))
  }
  return []
}

/** A number, a boolean, a date or a choice. In free text or a list, `""` may mean "clear it". */
function isBlankAbsent(rule: Rule): boolean {
  return partsOf(rule).some(
    (part) =>
      'const' in part ||
      part.enum ||
      DATE_FORMATS.includes(part.format ?? '') ||
      part.type?.every((type) => !['string', 'array', 'object'].includes(type)) ||
      (part.anyOf ?? part.oneOf)?.every(isBlankAbsent),
  )
}

const takesNumbers = ({ type }: Rule) => type?.includes('number') || type?.includes('integer')

/** The rules that `rule` itself has for a property. */
function rulesFor(rule: Rule, key: string): Rule[] {
  const matching = Object.entries(rule.patternProperties ?? {})
    .filter(([pattern]) => RegExp(pattern, 'u').test(key))
    .map(([, inner]) => inner)
  const named = [own(rule.properties, key) ?? [], matching].flat()
  return named.length || !rule.additionalProperties ? named : [rule.additionalProperties]
}

/** Returns `input` itself if there is nothing to mend, and never changes it. */
export function repair(input: unknown, root: Rule, { passes, spend }: Run): unknown {
  function mendText(text: string, rule: Rule): unknown {
    const types = namedTypes(rule)
    if (!types.length || passes(text, rule)) return text
    spend(text.length / PARSED_CHARACTERS_PER_READ)
    const value = parseExactly(text)
    return typeof value !== 'string' && types.includes(typeOf(value)) ? value : text
  }

  /** Any other number may have lost digits on its way, as `1.10` or a long id has. */
  function mendInteger(integer: number, rule: Rule, whole: Rule): unknown {
    const text = String(integer)
    const wantsText =
      rule.type?.includes('string') || rule.const === text || rule.enum?.includes(text)
    // Where a number is welcome, text would only escape its bounds.
    if (!wantsText || possiblePartsOf(whole).some(takesNumbers)) return integer
    return passes(integer, rule) ? integer : text
  }

  function mendList(list: unknown[], rule: Rule): unknown[] {
    const isEvaluated = (index: number) =>
      possiblePartsOf(rule).some((part) => part.items ?? part.contains ?? part.prefixItems?.[index])
    const mended = list.map((item, index) => {
      const rest = rule.unevaluatedItems && !isEvaluated(index) ? rule.unevaluatedItems : undefined
      return mend(item, rule.prefixItems?.[index] ?? rule.items ?? rest)
    })
    return mended.some((item, index) => item !== list[index]) ? mended : list
  }

  /** `whole` is the outermost rule for the record, which knows the fields of every branch. */
  function mendRecord(record: Record<string, unknown>, rule: Rule, whole: Rule) {
    function meansAbsent(key: string, value: unknown, rules: Rule[]): boolean {
      if ((value !== null && value !== '') || rule.required?.includes(key)) return false
      const declared = possiblePartsOf(whole).flatMap<Rule>(
        (part) => own(part.properties, key) ?? [],
      )
      if (!declared.length || rules.every((inner) => passes(value, inner))) return false
      // A field of another branch has only that branch's rule to tell its kind.
      return value === null || (rules.includes(NEVER) ? declared : rules).some(isBlankAbsent)
    }
    const isEvaluated = (key: string) =>
      partsOf(rule).some((part) => rulesFor(part, key).length) ||
      (rule.unevaluatedProperties !== NEVER &&
        possiblePartsOf(rule).some((part) => rulesFor(part, key).length))

    let isChanged = false
    const entries = Object.entries(record).flatMap(([key, value]) => {
      spend(1)
      const rules = rulesFor(rule, key)
      if (rule.unevaluatedProperties && !isEvaluated(key)) rules.push(rule.unevaluatedProperties)
      const isAbsent = meansAbsent(key, value, rules)
      const mended = rules.reduce((current, inner) => mend(current, inner), value)
      isChanged ||= isAbsent || mended !== value
      return isAbsent ? [] : [[key, mended] as const]
    })
    return isChanged ? Object.fromEntries(entries) : record
  }

  /** Takes a repair only if every branch that can be satisfied agrees on it. */
  function mendUnion(value: unknown, branches: Rule[] | undefined, whole: Rule): unknown {
    if (!branches || branches.some((branch) => passes(value, branch))) return value
    const readings = branches.flatMap((branch) => {
      const mended = mend(value, branch, whole)
      return mended !== value && passes(mended, branch) ? [mended] : []
    })
    const isAgreed = readings.every((reading, at) => !at || deepCompareStrict(reading, readings[0]))
    return readings.length && isAgreed ? readings[0] : value
  }

  function mend(given: unknown, rule: Rule | undefined, whole = rule): unknown {
    spend(1)
    if (!rule || !whole) return given
    let value = typeof given === 'string' ? mendText(given, rule) : given
    if (Number.isSafeInteger(given)) value = mendInteger(given as number, rule, whole)
    else if (Array.isArray(value)) value = mendList(value, rule)
    else if (isObject(value)) value = mendRecord(value, rule, whole)

    const wasText = typeof value === 'string'
    for (const part of [rule.target ?? [], rule.allOf ?? []].flat())
      value = mend(value, part, whole)
    value = mendUnion(mendUnion(value, rule.anyOf, whole), rule.oneOf, whole)
    if (rule.if) value = mend(value, passes(value, rule.if) ? rule.then : rule.else, whole)
    for (const [key, dependent] of Object.entries(rule.dependentSchemas ?? {})) {
      if (isObject(value) && Object.hasOwn(value, key)) value = mend(value, dependent, whole)
    }
    // An inner rule has read the text, and the outer ones have yet to see what it holds.
    return wasText && typeof value === 'object' ? mend(value, rule, whole) : value
  }

  return mend(input, root)
}
