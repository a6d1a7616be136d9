import { onTestFinished } from 'vitest'
import { entry } from '../../packages/core/src/lazy/create.js'
import { delayAgent } from './host.js'

// Fetches the rest now, so that a later load takes a microtask, and no time that a test must guess.
await entry
  .standIn(
    () => ({}),
    () => {},
    console.error,
  )
  .call()

let isUnloaded = false

/** Makes the lazy entries as if they had loaded nothing, once in a test. */
export function unloadLazyEntries() {
  if (isUnloaded) return
  isUnloaded = true
  onTestFinished(() => (isUnloaded = false))
  delete entry.rest
  delayAgent(Promise.resolve().then().then())
}
