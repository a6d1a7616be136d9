// The lazy chunk: all that reads a JSON Schema. Visitors without an agent never download it.
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { toIssues, type Issue } from './checker/issues.js'
import { link } from './checker/link.js'
import { admitsObjects, refuseBareFields, refuseNestedLibrarySchemas } from './checker/mistakes.js'
import { repair } from './checker/repair.js'
import type { Rules } from './checker/rule.js'
import { startRun } from './checker/run.js'
import type { ToolSchema } from './types.js'

/** What Zod says of a union and of a date or time, which names nothing to change. */
const VAGUE = /^Invalid (input|ISO \w+)$/

/** How Zod and Valibot open a message, with a word that the refusal has already. */
const OPENING = /^Invalid (input|type|option|key|length|value|string): /
/** Only the first few issues are shown. */
const MAX_CLARIFIED = 20

const linked = new WeakMap<object, Rules>()
let nextTask: Promise<void> | undefined

function rulesOf(json: object): Rules {
  if (!linked.has(json)) linked.set(json, link(json))
  return linked.get(json)!
}

/** Lets a page that has just mounted its tools paint before their schemas are read. */
export function afterMount(): Promise<void> {
  nextTask ??= new Promise<void>((resolve) => setTimeout(resolve)).then(() => {
    nextTask = undefined
  })
  return nextTask
}

/** Throws if a schema cannot work. */
export function vet({ side, json, written }: ToolSchema): void {
  if (linked.has(json)) return
  try {
    if (!('~standard' in written)) refuseNestedLibrarySchemas(written)
    const rules = link(json)
    refuseBareFields(json, rules.root)
    if (side === 'input' && !admitsObjects(rules.root)) {
      throw new Error('it must describe an object. Make the value one of its properties.')
    }
    linked.set(json, rules)
  } catch (error) {
    throw new Error(`${side}Schema cannot work: ${(error as Error).message}`)
  }
}

/** What is wrong with a JSON value. Empty if it passes. */
export function findIssues(json: object, value: unknown): Issue[] {
  const rules = rulesOf(json)
  try {
    const errors = startRun(rules).errorsOf(value, rules.root)
    const issues = toIssues(errors, rules.root, value)
    // The validator has the verdict, whatever the wording made of it.
    return errors.length && !issues.length
      ? [{ path: [], message: 'must match the schema' }]
      : issues
  } catch (error) {
    if (error instanceof URIError) {
      return [{ path: [], message: 'a field name has half of a Unicode character' }]
    }
    if (!(error instanceof RangeError)) throw error
    return [{ path: [], message: 'too large or complex to check. Use less at a time.' }]
  }
}

/** The arguments with their slips mended, or nothing if there are none that can be. */
export function repairArguments(json: object, args: unknown): unknown {
  try {
    const rules = rulesOf(json)
    const repaired = repair(args, rules.root, startRun(rules))
    return repaired === args ? undefined : repaired
  } catch {
    // The budget is spent, or a library published a schema that only it can check. The refusal stands.
    return undefined
  }
}

/** Rewords a library's issues. For a vague one, the published schema may tell what is wrong. */
export function clarify(
  json: object,
  value: unknown,
  issues: readonly StandardSchemaV1.Issue[],
): StandardSchemaV1.Issue[] {
  let ours: Issue[] | undefined
  return issues.flatMap(({ path = [], message }, index): StandardSchemaV1.Issue[] => {
    if (index > MAX_CLARIFIED || !VAGUE.test(message)) {
      return [{ path, message: message.replace(OPENING, '') }]
    }
    ours ??= linked.has(json) ? findIssues(json, value) : []
    const steps = path.map((step) => String(typeof step === 'object' ? step.key : step))
    const inside = ours.filter((issue) => steps.every((step, at) => issue.path[at] === step))
    if (inside.length) return inside
    return [{ path, message: message.replace('Invalid input', 'this value is not accepted') }]
  })
}
