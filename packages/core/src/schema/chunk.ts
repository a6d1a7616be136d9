// Loads ./json-schema.ts, unless the app has bundled it through ./eager.ts.
import { createChunkLoader } from '../host/chunk.js'

export type Checker = typeof import('./json-schema.js')

let checker: Checker | undefined

export function provideChecker(loaded: Checker): void {
  checker = loaded
}

const load = /* @__PURE__ */ createChunkLoader(() => import('./json-schema.js'), provideChecker)

export async function loadChecker(): Promise<Checker> {
  return checker ?? load()
}
