import type { StandardSchemaV1 } from '@standard-schema/spec'
import { errorText } from '../call/errors.js'
import { isObject, standardOf } from './convert.js'

const MAX_DEPTH = 64
const MAX_VALUES = 100_000
const MAX_CHARACTERS = 10_000_000
/** Together these stay within the 1,500 characters that Chrome recommends for an output. */
const MAX_ISSUES = 8
const MAX_ISSUE_LENGTH = 180

/** Resolves to the parsed value, or rejects with an error that names each wrong field. */
export type Parse = (value: unknown) => Promise<unknown>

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

function describeIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  const lines = issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const field = path?.map((step) => (typeof step === 'object' ? step.key : step)).join('.')
    return (field ? `${field}: ${message}` : message).slice(0, MAX_ISSUE_LENGTH)
  })
  if (issues.length > MAX_ISSUES) lines.push(`and ${issues.length - MAX_ISSUES} more`)
  return lines.join('\n')
}

let jsonSchemas: typeof import('./json-schema.js') | undefined

/** The parser for a schema as the app gave it. `json` is its published form. */
export async function loadParser(
  schema: object | undefined,
  json: object | undefined,
): Promise<Parse | undefined> {
  if (!json) return
  const validator: Pick<StandardSchemaV1.Props, 'validate'> =
    standardOf(schema) ??
    (jsonSchemas ??= await import('./json-schema.js').catch((error: unknown) => {
      throw new Error(`The tool did not run: its validator failed to load. ${errorText(error)}`)
    })).compile(json)

  return async (value) => {
    const result = await validator.validate(value)
    if (result.issues) throw new Error(`Invalid ${describeIssues(result.issues)}`)
    return result.value
  }
}
