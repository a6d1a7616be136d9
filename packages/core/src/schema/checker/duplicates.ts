// `uniqueItems` in linear time. The validator would compare each pair of items.
import { isObject } from '../../values/is-object.js'
import { type Rule } from './rule.js'

/** Stands for `uniqueItems: true`. Each run looks it up as a rule of its own. */
export const UNIQUE_ITEMS = { $ref: 'uniqueItems' } satisfies Rule

function sortKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** The indexes of the first two items that are equal. */
export function findDuplicates(list: unknown[]): [number, number] | undefined {
  const seen = new Map<string, number>()
  for (const [index, item] of list.entries()) {
    const text = JSON.stringify(item, sortKeys)
    if (seen.has(text)) return [seen.get(text)!, index]
    seen.set(text, index)
  }
}

/**
 * The validator takes no custom keyword. So `if` makes it read the length of the list, which
 * tells the run which list that is, and `then` refuses it if it has duplicates.
 */
export function uniqueItemsRule(lastMeasured: () => unknown[]): Rule {
  return {
    if: { type: ['array'], minItems: 2 },
    // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema's keyword
    then: {
      get not() {
        return findDuplicates(lastMeasured()) && {}
      },
    } as Rule,
  }
}
