// Turns a schema as people write it into rules for the validator. Throws for one that cannot work.
import { isObject } from '../../values/is-object.js'
import { readAssertions, readPattern } from './assertions.js'
import { UNIQUE_ITEMS } from './duplicates.js'
import { checkLengthFirst } from './long-text.js'
import { enterScope, faultAt, readDocument, type DynamicScope, type Place } from './references.js'
import { LISTS, MAPS, NEVER, SINGLES, type Rule, type Rules } from './rule.js'

const keywordOf = ({ value }: Place, keyword: string) => (value as Record<string, unknown>)[keyword]

/** The rules that check the very value that `rule` checks. */
function besides(rule: Rule): Rule[] {
  const { target, allOf, anyOf, oneOf, not, dependentSchemas = {} } = rule
  const conditional = rule.if && [rule.if, rule.then, rule.else]
  return [target, allOf, anyOf, oneOf, not, conditional, Object.values(dependentSchemas)]
    .flat()
    .filter((inner) => !!inner)
}

/** A loop of references that never steps into the value would never end. */
function refuseLoops(targets: Map<Rule, Place>) {
  const cleared = new Set<Rule>()
  const visit = (rule: Rule, trail: Rule[]) => {
    if (trail.includes(rule)) {
      throw faultAt(
        targets.get(rule)!,
        'the schema refers to itself without end. Move the reference into a property or an item.',
      )
    }
    if (cleared.has(rule)) return
    for (const inner of besides(rule)) visit(inner, [...trail, rule])
    cleared.add(rule)
  }
  for (const rule of targets.keys()) visit(rule, [])
}

export function link(schema: object): Rules {
  const document = readDocument(schema as Record<string, unknown>)
  const { child, childrenOf } = document
  const lookup: Record<string, Rule> = {}
  const targets = new Map<Rule, Place>()
  const rules: Rule[] = []

  /** A target is read once for each dynamic scope, which makes `$dynamicRef` a plain `$ref`. */
  function refer(place: Place, scope: DynamicScope): Rule {
    const $ref = JSON.stringify([place, ...scope.values()].map(({ path }) => path))
    if (!lookup[$ref]) {
      const target: Rule = {}
      lookup[$ref] = target
      targets.set(target, place)
      Object.assign(target, read(place, scope))
    }
    return { $ref, target: lookup[$ref] }
  }

  function readReferences(place: Place, scope: DynamicScope): Rule[] {
    return ['$ref', '$dynamicRef', '$recursiveRef'].flatMap((keyword): Rule[] => {
      const value = keywordOf(place, keyword)
      if (value == null) return []
      if (typeof value !== 'string') throw faultAt(place, `"${keyword}" must be a string.`)
      return [refer(document.resolve(place, value, keyword === '$ref' ? undefined : scope), scope)]
    })
  }

  function readSubschemas(place: Place, scope: DynamicScope): Rule {
    const rule: Rule = {}
    const readHere = (inner: Place) => read(inner, scope)
    const readNamed = (inner: Place) => {
      const name = inner.path.at(-1)!
      const isPattern = inner.path.at(-2) === 'patternProperties'
      return [isPattern ? readPattern(inner, name) : name, readHere(inner)] as const
    }

    // Before 2020-12, and in TypeBox, a tuple is a list in `items`.
    const isTuple = Array.isArray(keywordOf(place, 'items'))
    const spellings: Record<string, string> = isTuple
      ? { prefixItems: 'items', items: 'additionalItems' }
      : {}

    for (const keyword of [...SINGLES, ...LISTS, ...MAPS]) {
      const spelling = spellings[keyword] ?? keyword
      if (keywordOf(place, spelling) == null) continue
      const inner = child(place, spelling)
      if (SINGLES.includes(keyword)) {
        rule[keyword] = readHere(inner)
      } else if (LISTS.includes(keyword)) {
        if (!Array.isArray(inner.value)) throw faultAt(inner, 'write a list of schemas.')
        rule[keyword] = childrenOf(inner).map(readHere)
      } else {
        // PHP encodes an empty map as `[]`.
        const isMap = isObject(inner.value) || JSON.stringify(inner.value) === '[]'
        if (!isMap) throw faultAt(inner, 'write an object that has a schema for each name.')
        rule[keyword] = Object.fromEntries(childrenOf(inner).map(readNamed))
      }
    }

    const dependents = childrenOf(child(place, 'dependencies'))
      .filter(({ value }) => !Array.isArray(value))
      .map(readNamed)
    rule.dependentSchemas = { ...Object.fromEntries(dependents), ...rule.dependentSchemas }
    return rule
  }

  function read(place: Place, outerScope: DynamicScope): Rule {
    const { value } = place
    if (typeof value === 'boolean') return value ? {} : NEVER
    if (!isObject(value)) {
      throw faultAt(
        place,
        `write a schema, such as { "type": "string" }, in place of ${JSON.stringify(value)}.`,
      )
    }

    const scope = enterScope(outerScope, place)
    const [reference, ...moreRules] = readReferences(place, scope)
    const isOnlyReference = reference && document.ignoresRefSiblings
    const rule: Rule = isOnlyReference
      ? reference
      : { ...readAssertions(place, value), ...readSubschemas(place, scope), ...reference }
    if (value.uniqueItems && !isOnlyReference) moreRules.push(UNIQUE_ITEMS)
    if (moreRules.length) rule.allOf = [...(rule.allOf ?? []), ...moreRules]
    rules.push(rule)
    // OpenAPI 3.0.
    return value.nullable === true ? orNull(rule) : rule
  }

  const root = read(document.root, new Map())
  refuseLoops(targets)
  for (const rule of [...targets.keys(), ...rules]) checkLengthFirst(rule)
  return { root, lookup }
}

function orNull(rule: Rule): Rule {
  const isConstrained = !!rule.type || !!rule.enum || 'const' in rule || besides(rule).length > 0
  return isConstrained ? { anyOf: [rule, { type: ['null'] }] } : rule
}
