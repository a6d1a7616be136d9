// The side of a form library's binding that a person's submit needs too: the library has the last
// word on whether the values are valid. fill/library.ts has the side that only agents need.
import type { Middleware } from '../types/call.js'
import { Refusal } from '../values/refusal.js'
import { FieldError } from './field-error.js'
import { stringify } from './stringify.js'
import type { AnyFormOptions, FormLibrary, FormOptions, LibraryFormOptions } from './types.js'

/** The values that passed validation, by the data of their submit. */
const validValues = new WeakMap<object, unknown>()

/** Returns the function that tells whether the value at or around a path has changed since. */
function watchValues(library: FormLibrary<unknown>, keys: string[]): (path: string) => boolean {
  const read = (key: string) => stringify(library.get(key))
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
export function bindFormLibrary<Values, Result, Input = object>(
  library: FormLibrary<Values>,
  options: LibraryFormOptions<Values, Result, Input>,
): FormOptions<Result, Input> {
  const bound: FormOptions<Result, Input> & Pick<AnyFormOptions, 'library'> = {
    ...options,
    library,
    ownsSubmit: true,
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
