// Loads fill/, which only an agent needs.
import { createChunkLoader } from '../host/chunk.js'
import { errorText } from '../values/errors.js'
import { Refusal } from '../values/refusal.js'

type Filler = typeof import('./agent-chunk.js')

let filler: Filler | undefined

const load = /* @__PURE__ */ createChunkLoader(
  () => import('./agent-chunk.js'),
  (loaded) => (filler = loaded),
)

export function loadedFiller(): Filler | undefined {
  return filler
}

/** Rejects with what the agent reads. */
export function loadFiller(): Promise<Filler> {
  return load().catch((cause: unknown) => {
    const reason = `its code failed to load. If this lasts, reload the page. ${errorText(cause)}`
    throw new Refusal(reason, { cause })
  })
}
