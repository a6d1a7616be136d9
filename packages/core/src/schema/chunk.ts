// Loads ./json-schema.ts, unless the app has bundled it through ./eager.ts.
export type Checker = typeof import('./json-schema.js')

let checker: Checker | undefined
let loading: Promise<Checker> | undefined

export function provideChecker(loaded: Checker): Checker {
  checker = loaded
  return loaded
}

/** Each call after a failure asks the browser again. */
export async function loadChecker(): Promise<Checker> {
  if (checker) return checker
  loading ??= import('./json-schema.js').then(provideChecker).finally(() => {
    loading = undefined
  })
  return loading
}
