// The lazy chunk: all that reads a JSON Schema. Visitors without an agent never download it.
import { toIssues, type Issue } from './checker/issues.js'
import { clarifyWith, dropNullsMeantAsUndefined, type LibraryIssues } from './checker/libraries.js'
import { link } from './checker/link.js'
import { admitsObjects, refuseBareFields, refuseNestedLibrarySchemas } from './checker/mistakes.js'
import { repair } from './checker/repair.js'
import type { Rules } from './checker/rule.js'
import { startRun } from './checker/run.js'
import type { ToolSchema } from './types.js'

const linked = new WeakMap<object, Rules>()
/** The tools of a list or of a table's rows come one after another, each with a copy of one schema. */
let lastVetted: { text: string; rules: Rules } | undefined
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
    const text = JSON.stringify(json)
    const rules = text === lastVetted?.text ? lastVetted.rules : link(json)
    refuseBareFields(json, rules.root)
    if (side === 'input' && !admitsObjects(rules.root)) {
      throw new Error('it must describe an object. Make the value one of its properties.')
    }
    linked.set(json, rules)
    lastVetted = { text, rules }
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

/** `args` with its slips mended, or nothing if there are none that can be. May change `args`. */
export function repairArguments(json: object, args: unknown, issues: LibraryIssues): unknown {
  try {
    const rules = rulesOf(json)
    const repaired = repair(args, rules.root, startRun(rules))
    return dropNullsMeantAsUndefined(repaired, issues) || repaired !== args ? repaired : undefined
  } catch {
    // The budget is spent, or only its library can check this schema. The refusal stands.
    return undefined
  }
}

/** A library's issues, with the vague ones made plain. */
export function clarify(json: object, value: unknown, issues: LibraryIssues): LibraryIssues {
  return clarifyWith(issues, () => (linked.has(json) ? findIssues(json, value) : []))
}
