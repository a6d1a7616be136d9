// Loads ./json-schema.ts, unless the app has bundled it through ./eager.ts.
export type Checker = typeof import('./json-schema.js')

let checker: Checker | undefined

export function provideChecker(loaded: Checker): Checker {
  return (checker = loaded)
}

/** Each call after a failure asks the browser again. */
export async function loadChecker(): Promise<Checker> {
  return checker ?? provideChecker(await import('./json-schema.js'))
}
