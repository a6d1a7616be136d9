import { onTestFinished } from 'vitest'
import { loadedChunks } from '../../packages/core/src/page/lazy-tools.js'
import { onWaitEnd, openWaits } from '../../packages/core/src/page/waits.js'
import { delayAgent } from './host.js'

let isUnloaded = false

/** Makes the lazy entries as if they had loaded nothing, once in a test. */
export function unloadLazyEntries() {
  if (isUnloaded) return
  isUnloaded = true
  onTestFinished(() => (isUnloaded = false))
  loadedChunks().clear()
  // The agent's next step waits for the tools that start in this tick, as it would for a page.
  const lazyWaits = () => [...openWaits()].some(({ label }) => label === 'a lazy entry')
  delayAgent(
    Promise.resolve().then(() => {
      if (!lazyWaits()) return
      return new Promise((resolve) => {
        const stop = onWaitEnd(() => lazyWaits() || resolve(stop()))
      })
    }),
  )
}
