// Runs the validator within a budget.
import { validate, type OutputUnit, type Schema } from '@cfworker/json-schema'
import { UNIQUE_ITEMS, uniqueItemsRule } from './duplicates.js'
import type { Rule, Rules } from './rule.js'

/** A recursive `anyOf` is exponential, so size alone does not bound it. */
const MAX_READS = 2_000_000
/** A long text counts as one more read for each so many characters. */
const CHARACTERS_PER_READ = 500
/** A repair tries many readings that fail, and an error takes far longer to make than a read. */
const READS_PER_ERROR = 8

/** Checks of JSON values that share a budget. Each throws a `RangeError` once that is spent. */
export interface Run {
  spend(reads: number): void
  errorsOf(value: unknown, rule: Rule): OutputUnit[]
  passes(value: unknown, rule: Rule): boolean
}

export function startRun(rules: Rules): Run {
  let lastMeasured: object
  const lookup = {
    ...rules.lookup,
    [UNIQUE_ITEMS.$ref]: uniqueItemsRule(() => metered(lastMeasured) as unknown[]),
  }

  let spent = 0
  function spend(reads: number) {
    spent += reads
    if (spent > MAX_READS) throw new RangeError('Too many reads')
  }

  function metered(value: unknown): unknown {
    spend(typeof value === 'string' ? 1 + Math.floor(value.length / CHARACTERS_PER_READ) : 1)
    return value && typeof value === 'object' ? new Proxy(value, handler) : value
  }
  const handler: ProxyHandler<object> = {
    get(target, key) {
      if (key === 'length') lastMeasured = target
      return metered(target[key as keyof object])
    },
  }

  const check = (value: unknown, rule: Rule, stopsEarly: boolean) =>
    validate(
      metered(value),
      rule as Schema,
      '2020-12',
      lookup as Record<string, Schema>,
      stopsEarly,
    )

  return {
    spend,
    errorsOf: (value, rule) => check(value, rule, false).errors,
    passes(value, rule) {
      const { valid, errors } = check(value, rule, true)
      spend(errors.length * READS_PER_ERROR)
      return valid
    },
  }
}
