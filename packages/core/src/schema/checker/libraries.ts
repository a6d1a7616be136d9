// Makes up for what schema libraries say, and for where they differ from what they publish.
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { isObject } from '../../values/is-object.js'
import type { Issue } from './issues.js'
import { own } from './rule.js'

export type LibraryIssues = readonly StandardSchemaV1.Issue[]

/** What Zod and Valibot say of a union, a date or a missing field, which names nothing to change. */
const VAGUE = /^Invalid (input|ISO \w+)$|^Invalid (type|key): .* but received (Object|undefined)$/
/** Only the first few issues are shown. */
const MAX_CLARIFIED = 20

const keysOf = ({ path = [] }: StandardSchemaV1.Issue) =>
  Array.from(path, (step) => String(typeof step === 'object' ? step.key : step))

/** Replaces each vague issue with what the published schema says of the same field. */
export function clarifyWith(issues: LibraryIssues, findOurs: () => Issue[]): LibraryIssues {
  let ours: Issue[] | undefined
  return issues.flatMap((issue, index): LibraryIssues => {
    if (index > MAX_CLARIFIED || !VAGUE.test(issue.message)) return [issue]
    const path = keysOf(issue)
    ours ??= findOurs()
    const inside = ours.filter((our) => path.every((key, at) => our.path[at] === key))
    if (inside.length) return inside
    return [
      { path, message: issue.message.replace(/^Invalid input$/, 'this value is not accepted') },
    ]
  })
}

/**
 * Effect publishes an optional field as nullable, and then refuses `null` in favour of `undefined`.
 * Removes those fields from `args` in place, and tells whether there were any.
 */
export function dropNullsMeantAsUndefined(args: unknown, issues: LibraryIssues): boolean {
  let hasDropped = false
  for (const issue of issues) {
    if (!/^Expected .*\| undefined\b/.test(issue.message)) continue
    const path = keysOf(issue)
    const key = path.pop() ?? ''
    const parent = path.reduce((value, step) => own(value as Record<string, unknown>, step), args)
    if (isObject(parent) && own(parent, key) === null) hasDropped = delete parent[key]
  }
  return hasDropped
}
