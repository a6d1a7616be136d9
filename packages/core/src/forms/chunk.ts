// Loads fill/, which only an agent needs, unless the app has bundled it through ../eager.ts.
import { createChunkLoader } from '../host/chunk.js'
import { errorText } from '../values/errors.js'
import { Refusal } from '../values/refusal.js'

export type Filler = typeof import('./fill/index.js')

let filler: Filler | undefined

export function provideFiller(loaded: Filler): void {
  filler = loaded
}

export function loadedFiller(): Filler | undefined {
  return filler
}

const load = /* @__PURE__ */ createChunkLoader(() => import('./fill/index.js'), provideFiller)

/** Rejects with what the agent reads. */
export async function loadFiller(): Promise<Filler> {
  try {
    return filler ?? (await load())
  } catch (cause) {
    const reason = `its code failed to load. If this lasts, reload the page. ${errorText(cause)}`
    throw new Refusal(reason, { cause })
  }
}
