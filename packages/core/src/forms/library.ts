// What the bindings of form libraries share. The library keeps the values, and has the last word on
// whether they are valid.
import { Refusal } from '../values/refusal.js'
import type { Middleware } from '../types/call.js'
import { FieldError, type FieldIssue } from './field-error.js'
import { isPlain } from './scripted/arguments.js'
import type { AnyFormOptions, FormContext, FormOptions } from './types.js'

/** One form of a form library. */
export interface FormLibrary<Values> {
  get(name: string): unknown
  set(name: string, value: unknown): void
  /** Submits in the library's own way. It calls `onValid`, or else shows errors. */
  submit(onValid: (values: Values) => Promise<void>): Promise<unknown>
  /** The errors that the form shows now. */
  issues(): FieldIssue[]
  reset(): void
}

export interface LibraryFormOptions<Values, Result = unknown> extends Omit<
  FormOptions<Result>,
  'execute' | 'fill' | 'ownsSubmit'
> {
  /**
   * Handles each valid submit, by a person or an agent. It fails if it throws, or if it leaves the
   * form with errors.
   */
  execute: (values: Values, context: FormContext) => Result | Promise<Result>
}

/** The values that passed validation, by the data of their submit. */
const validValues = new WeakMap<object, unknown>()

/** An object keeps the keys that the agent did not name. */
function merge(current: unknown, sent: unknown): unknown {
  if (!isPlain(current) || !isPlain(sent)) return sent
  const merged = Object.entries(sent).map(([key, value]) => [key, merge(current[key], value)])
  return { ...current, ...Object.fromEntries(merged) }
}

/** Libraries change their values in place. */
function copy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(copy)
  if (!isPlain(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item)]))
}

/** Returns the function that takes back the values that have not changed since. */
function fill(library: FormLibrary<unknown>, sent: object): () => void {
  const changes = Object.entries(sent).map(([name, value]) => {
    const before = copy(library.get(name))
    library.set(name, merge(before, value))
    return { name, before, after: JSON.stringify(library.get(name)) }
  })
  return () => {
    for (const { name, before, after } of changes) {
      if (JSON.stringify(library.get(name)) === after) library.set(name, before)
    }
  }
}

/** Returns the function that tells whether the value at or around a path has changed since. */
function watchValues(library: FormLibrary<unknown>, keys: string[]): (path: string) => boolean {
  const read = (key: string) =>
    JSON.stringify(library.get(key), (_, value) => (typeof value === 'bigint' ? `${value}` : value))
  const before = new Map(keys.map((key) => [key, read(key)]))
  return (path) => {
    const [key = ''] = path.split(/[.[]/)
    return before.has(key) && before.get(key) !== read(key)
  }
}

/** As middleware, so that invalid values count as a refusal, and nobody is asked to confirm them. */
function validation(library: FormLibrary<unknown>): Middleware<FormData> {
  return async ({ args }, next) => {
    let attempt: Promise<unknown> | undefined
    await library.submit(async (values) => {
      validValues.set(args, values)
      attempt = next()
      await attempt
    })
    if (attempt) return attempt
    const issues = library.issues()
    throw new FieldError(issues.length ? issues : [['', 'The form was reset meanwhile.']])
  }
}

/** The options of a form tool whose values and validation are a library's, for adapters. */
export function bindFormLibrary<Values, Result>(
  library: FormLibrary<Values>,
  options: LibraryFormOptions<Values, Result>,
): FormOptions<Result> {
  const bound: FormOptions<Result> & Pick<AnyFormOptions, 'reset'> = {
    ...options,
    ownsSubmit: true,
    reset: library.reset,
    // The library applies the schema's transforms itself. Without a schema, the fields are filled.
    fill: options.inputSchema ? (_, sent) => fill(library, sent) : undefined,
    middleware: [validation(library), ...(options.middleware ?? [])],
    async execute(data, context) {
      const values = validValues.get(data) as Values
      const hasChanged = watchValues(library, Object.keys(values ?? {}))
      const result = await options.execute(values, context)
      const issues = library.issues()
      if (!issues.length) return result

      const error = new FieldError(issues)
      // An error in a field that has changed may be the app's verdict, or come from later typing.
      const isInDoubt = context.source !== 'person' && issues.every(([name]) => hasChanged(name))
      throw isInDoubt ? new Refusal(`the form was edited meanwhile. ${error.message}`) : error
    },
  }
  return bound
}
