// Words the validator's errors so that an agent can act on them.
import type { OutputUnit } from '@cfworker/json-schema'
import { findDuplicates, UNIQUE_ITEMS } from './duplicates.js'
import { writtenFormat } from './long-text.js'
import { LISTS, MAPS, own, partsOf, stepsOf, typeOf, type Rule } from './rule.js'

export interface Issue {
  path: string[]
  message: string
}

interface Finding extends Issue {
  keyword: string
  /** What would have been right, if the value is of another kind altogether. */
  expected?: string[]
}

/** An agent reads the first few issues, and of the rest only how many there are. */
const MAX_WORDED = 50
const MAX_ERRORS_PER_BRANCH = 200

/** Keywords whose errors only announce the errors that follow them. */
const WRAPPERS = new Set([
  '$ref',
  'allOf',
  'if',
  ...MAPS,
  'additionalProperties',
  'unevaluatedProperties',
  'items',
  'prefixItems',
  'unevaluatedItems',
])

const EXAMPLES: Record<string, string> = {
  date: '2030-01-31',
  time: '14:30:00Z',
  'date-time': '2030-01-31T14:30:00Z',
  duration: 'P1DT2H30M',
  email: 'name@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com/page',
  'uri-reference': '/page?id=1',
  'uri-template': '/pages/{id}',
  uuid: '123e4567-e89b-42d3-a456-426614174000',
  regex: '^[a-z]+$',
  'json-pointer': '/items/0',
  'json-pointer-uri-fragment': '#/items/0',
  'relative-json-pointer': '1/name',
}

/** `#` stands for the keyword's number. */
const BOUNDS: Record<string, string> = {
  minimum: 'must be at least #',
  maximum: 'must be at most #',
  exclusiveMinimum: 'must be greater than #',
  exclusiveMaximum: 'must be less than #',
  multipleOf: 'must be a multiple of #',
  minLength: 'must have at least # characters',
  maxLength: 'must have at most # characters',
  minItems: 'must have at least # items',
  maxItems: 'must have at most # items',
  minProperties: 'must have at least # fields',
  maxProperties: 'must have at most # fields',
  contains: 'must have at least # items matching its "contains" schema',
  minContains: 'must have at least # items matching its "contains" schema',
  maxContains: 'must have at most # items matching its "contains" schema',
}

/** The validator names a missing field only in its message. */
const MISSING = /^Instance (?:has "(.*)" but )?does not have (?:required property )?"(.*)"/s

const quote = (value: unknown) => JSON.stringify(value)

function describeValue(value: unknown): string {
  const type = typeOf(value)
  if (type === 'array' || type === 'object') return `an ${type}`
  if (typeof value !== 'string') return String(value)
  return value.length > 40 ? 'a string' : `the string ${quote(value)}`
}

/** The rule that has the keyword at `location`. Nothing inside `contains`: no item has to match. */
function ruleAt(root: Rule, location: string): Rule | undefined {
  const steps = stepsOf(location).slice(0, -1)
  let rule: Rule | undefined = root
  while (rule && rule !== UNIQUE_ITEMS && steps.length) {
    const keyword = steps.shift()!
    if (keyword === 'contains') return undefined
    const inner: unknown = keyword === '$ref' ? rule.target : rule[keyword]
    const isCollection = LISTS.includes(keyword) || MAPS.includes(keyword)
    rule = isCollection ? own(inner as Record<string, Rule>, steps.shift()!) : (inner as Rule)
  }
  return rule
}

function expectation(rule: Rule | undefined): string {
  const parts = rule ? partsOf(rule) : []
  const values = parts.map((part) => ('const' in part ? [part.const] : part.enum)).find(Boolean)
  if (values) return `, expected one of ${quote(values)}`
  const types = parts.find((part) => part.type)?.type
  return types ? `, expected ${types.join(' or ')}` : ''
}

function wordingOf(keyword: string, rule: Rule): string | undefined {
  const bound = BOUNDS[keyword]?.replace('#', String(keyword === 'contains' ? 1 : rule[keyword]))
  if (bound) return bound.replace(/( 1 \w+)s\b/, '$1')
  switch (keyword) {
    case 'not':
      return Object.keys(rule.not!).length ? 'must not match its "not" schema' : 'not allowed'
    case 'pattern':
      return `must match the pattern ${rule.writtenPattern}`
    case 'format':
      return `must have the format "${writtenFormat(rule)}", as in "${EXAMPLES[writtenFormat(rule)]}"`
  }
}

function expectedBy(keyword: string, rule: Rule): string[] | undefined {
  if (keyword === 'type') return rule.type!.map((type) => `type "${type}"`)
  if (keyword === 'enum') return [`one of ${quote(rule.enum)}`]
  if (keyword === 'const') return [quote(rule.const)]
}

export function toIssues(errors: OutputUnit[], root: Rule, input: unknown): Issue[] {
  const valueAt = (path: string[]) =>
    path.reduce((value, step) => own(value as Record<string, unknown>, step), input)

  function mismatch(path: string[], keyword: string, expected: string[]): Finding {
    const options = [...new Set(expected)].join(' or ')
    const message = `expected ${options}, but got ${describeValue(valueAt(path))}`
    return { path, keyword, expected, message }
  }

  /** Speaks of the branch that the agent meant, where a type or a discriminator tells which. */
  function explainUnion(path: string[], branches: Finding[][]): Finding[] {
    const mismatchAt = (findings: Finding[], at: string[]) =>
      findings.findLast((finding) => finding.expected && quote(finding.path) === quote(at))
    const isDiscriminator = ({ keyword, path: at }: Finding) =>
      ['const', 'enum'].includes(keyword) && at.length === path.length + 1

    const ofItsType = branches.filter((findings) => !mismatchAt(findings, path))
    const meant = ofItsType.filter((findings) => !findings.some(isDiscriminator))
    const candidates = meant.length ? meant : ofItsType
    if (candidates.length === 1) return candidates[0]!

    const pool = candidates.length ? candidates : branches
    for (const { path: at, expected } of pool[0] ?? []) {
      const shared = expected && pool.map((findings) => mismatchAt(findings, at))
      if (!shared?.every((finding) => !!finding)) continue
      return [
        mismatch(
          at,
          shared[0]!.keyword,
          shared.flatMap((finding) => finding.expected!),
        ),
      ]
    }

    const options = pool.map(([first]) => {
      const field = first!.path.slice(path.length).join('.')
      return `(${field && `${field}: `}${first!.message})`
    })
    const message = options.length
      ? `fix one of these: ${options.join(' or ')}`
      : 'must match one of its options'
    return [{ path, keyword: 'anyOf', message }]
  }

  function explain(unit: OutputUnit, rule: Rule, nested: OutputUnit[]): Finding[] {
    const { keyword, keywordLocation, error } = unit
    const path = stepsOf(unit.instanceLocation)
    if (rule === UNIQUE_ITEMS) {
      const items = findDuplicates(valueAt(path) as unknown[])!.join(' and ')
      return [{ path, keyword, message: `must have no duplicates, but items ${items} are equal` }]
    }
    switch (keyword) {
      case 'anyOf':
      case 'oneOf': {
        if (/\([1-9]\d* matches/.test(error)) {
          return [
            { path, keyword, message: 'must match only one "oneOf" option, but matches more' },
          ]
        }
        const inBranch = (index: number) =>
          nested.filter((inner) => inner.keywordLocation.startsWith(`${keywordLocation}/${index}/`))
        const branches = rule[keyword]!.map((_, index) =>
          explainAll(inBranch(index).slice(0, MAX_ERRORS_PER_BRANCH)),
        )
        return explainUnion(
          path,
          branches.filter((findings) => findings.length),
        )
      }
      case 'propertyNames':
        return explainAll(nested).map((finding) => ({
          path: finding.path,
          keyword,
          message: `this field name is not allowed (${finding.message.replace(/, but got .*/s, '')})`,
        }))
      case 'required':
      case 'dependentRequired': {
        const [, cause, key = ''] = MISSING.exec(error)!
        const condition = cause === undefined ? '' : ` when "${cause}" is given`
        const message = `required${condition}${expectation(own(rule.properties, key))}`
        return [{ path: [...path, key], keyword, message }]
      }
    }
    const expected = expectedBy(keyword, rule)
    if (expected) return [mismatch(path, keyword, expected)]
    const message = wordingOf(keyword, rule)
    return message ? [{ path, keyword, message }] : []
  }

  /** The errors inside a keyword directly follow its own. */
  function explainAll(units: OutputUnit[]): Finding[] {
    const findings: Finding[][] = []
    for (let index = 0; index < units.length;) {
      const unit = units[index++]!
      const start = index
      if (['anyOf', 'oneOf', 'propertyNames'].includes(unit.keyword)) {
        while (units[index]?.keywordLocation.startsWith(`${unit.keywordLocation}/`)) index++
      }
      if (WRAPPERS.has(unit.keyword)) continue
      if (findings.length > MAX_WORDED) {
        findings.push([{ path: [], keyword: unit.keyword, message: 'is invalid' }])
        continue
      }
      const rule = ruleAt(root, unit.keywordLocation)
      if (rule) findings.push(explain(unit, rule, units.slice(start, index)))
    }
    return findings.flat()
  }

  // An example says more than the long pattern that libraries publish beside a format.
  const findings = explainAll(errors)
  const isOutdone = ({ keyword, path }: Finding, next: Finding | undefined) =>
    keyword === 'pattern' && next?.keyword === 'format' && quote(next.path) === quote(path)
  return findings.filter((finding, index) => !isOutdone(finding, findings[index + 1]))
}
