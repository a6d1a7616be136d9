// Checks a value with the app's library if it has one, and otherwise with the lazy chunk.
import type { StandardSchemaV1 } from '@standard-schema/spec'
import { clip, errorText } from '../values/errors.js'
import { isObject } from '../values/is-object.js'
import { toJson } from '../values/json.js'
import { Refusal } from '../values/refusal.js'
import { loadChecker, type Checker } from './chunk.js'
import { standardOf } from './convert.js'
import type { ToolSchema } from './types.js'

const MAX_DEPTH = 64
const MAX_VALUES = 100_000
const MAX_CHARACTERS = 10_000_000
/** Together these stay within the 1,500 characters that Chrome recommends for an output. */
const MAX_ISSUES = 8
const MAX_ISSUE_LENGTH = 180
const MAX_FIELD_LENGTH = 100
/** How Zod and Valibot open a message, with a word that the refusal has already. */
const OPENING = /^Invalid (input|type|option|key|length|value|string): /

/** Resolves to the parsed value, or rejects with an error that names each wrong field. */
export type Parse = (value: unknown) => Promise<unknown>

type Validate = StandardSchemaV1.Props['validate']

/** Refuses arguments that are no object, or so large that checking them could hang the page. */
export function checkShape(args: unknown): void {
  if (!isObject(args)) throw new Error('Arguments must be an object.')

  let values = 0
  let characters = 0
  const visit = (value: unknown, depth: number) => {
    if (typeof value === 'string') characters += value.length
    if (depth > MAX_DEPTH || ++values > MAX_VALUES || characters > MAX_CHARACTERS) {
      throw new Error(
        `Arguments are too large or deep: the limit is ${MAX_DEPTH} levels, ${MAX_VALUES} values, ${MAX_CHARACTERS} characters.`,
      )
    }
    if (typeof value !== 'object') return
    for (const key in value) {
      characters += key.length
      visit(value[key as keyof object], depth + 1)
    }
  }
  visit(args, 0)
}

function describeIssues(issues: readonly StandardSchemaV1.Issue[], root: string): string {
  const lines = issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const field = path?.map((step) => (typeof step === 'object' ? step.key : step)).join('.')
    const problem = message.replace(OPENING, '')
    return clip(`${clip(field || root, MAX_FIELD_LENGTH)}: ${problem}`, MAX_ISSUE_LENGTH)
  })
  if (issues.length > MAX_ISSUES) lines.push(`and ${issues.length - MAX_ISSUES} more`)
  return lines.join('\n')
}

/** The library's own check, or else one by the published schema, which needs `checker`. */
function validatorOf({ written, json }: ToolSchema, checker: Checker | undefined): Validate {
  const standard = standardOf(written)
  return (value) => {
    if (standard?.validate) return standard.validate(value)
    const issues = checker!.findIssues(json, toJson(value, true))
    return issues.length ? { issues } : { value }
  }
}

export async function parseArguments(schema: ToolSchema, input: unknown, checker?: Checker) {
  async function validate(value: unknown) {
    try {
      return await validatorOf(schema, checker)(value)
    } catch (cause) {
      // A refinement threw.
      throw new Refusal(errorText(cause), { cause })
    }
  }

  let result = await validate(input)
  if (!result.issues) return result.value

  // A library's refusal stands if the chunk is out of reach.
  checker ??= await loadChecker().catch(() => undefined)
  const given = toJson(input, true)
  const repaired = checker?.repairArguments(schema.json, given, result.issues)
  if (repaired) {
    checkShape(repaired)
    result = await validate(repaired)
    if (!result.issues) return result.value
  }
  const issues = checker?.clarify(schema.json, repaired ?? given, result.issues) ?? result.issues
  throw new Error(`Invalid ${describeIssues(issues, 'arguments')}`)
}

export async function parseResult(schema: ToolSchema, value: unknown, checker?: Checker) {
  const validate = validatorOf(schema, checker)
  // A library may transform a Date or a Map itself. If it does not, it judges what is sent.
  let result = await standardOf(schema.written)?.validate?.(value)
  if (!result || result.issues) result = await validate(toJson(value))
  if (result.issues) throw new Error(describeIssues(result.issues, 'value'))
  return result.value
}
