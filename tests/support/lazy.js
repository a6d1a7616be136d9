import { onTestFinished } from 'vitest'
import { entry as core } from '../../packages/core/src/lazy/tool.js'
import { entry as react } from '../../packages/react/src/use-lazy-webmcp.js'
import { entry as svelte } from '../../packages/svelte/src/lazy/stand-in.js'
import { entry as vue } from '../../packages/vue/src/use-lazy-webmcp.js'
import { delayAgent } from './host.js'

const ENTRIES = [core, react, svelte, vue]

// Fetches each rest now, so that a later load takes a microtask, and no time that a test must guess.
await Promise.all(
  ENTRIES.map((entry) =>
    entry
      .standIn(
        () => ({}),
        () => {},
        console.error,
      )
      .call(),
  ),
)

let isUnloaded = false

/** Makes each lazy entry as if it had loaded nothing, once in a test. */
export function unloadLazyEntries() {
  if (isUnloaded) return
  isUnloaded = true
  onTestFinished(() => (isUnloaded = false))
  for (const entry of ENTRIES) delete entry.rest
  delayAgent(Promise.resolve().then().then())
}
