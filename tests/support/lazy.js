import { onTestFinished } from 'vitest'
import { loadedChunks } from '../../packages/core/src/page/lazy-tools.js'
import { onWaitEnd, openWaits } from '../../packages/core/src/page/waits.js'
import { delayAgent } from './host.js'

const isLoading = () => [...openWaits()].some(({ label }) => label === 'a lazy entry')

/** Resolves once the stand-ins that start in this tick have handed over. */
export async function handOvers() {
  await Promise.resolve()
  if (!isLoading()) return
  await new Promise((resolve) => {
    const stop = onWaitEnd(() => isLoading() || resolve(stop()))
  })
}

let isUnloaded = false

/** Makes the lazy entries as if they had loaded nothing, once in a test. */
export function unloadLazyEntries() {
  if (isUnloaded) return
  isUnloaded = true
  onTestFinished(() => (isUnloaded = false))
  loadedChunks().clear()
  delayAgent(handOvers())
}
