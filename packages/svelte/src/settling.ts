// What a call waits for in Svelte. Nothing here is needed until a call runs.
import type { Follow } from '@webmcp/core'
import { SvelteSet } from 'svelte/reactivity'
import { toStore } from 'svelte/store'

/**
 * Changes state of our own along with the app's. Its effect runs once the markup of that whole
 * change is ready. `settled()` does the same, but to import it breaks builds before Svelte 5.36.
 */
export const follow: Follow = async (signal) => {
  const marks = new SvelteSet()
  let unsubscribe!: () => void
  const ending = await new Promise<unknown>((resolve) => {
    signal.addEventListener('abort', resolve)
    unsubscribe = toStore(() => marks.size).subscribe((size) => size && resolve(size))
    marks.add(true)
    // Svelte renders before the next microtask. If that throws, it drops the change and our effect.
    addEventListener('error', resolve)
    queueMicrotask(() => removeEventListener('error', resolve))
  })
  unsubscribe()
  if (ending instanceof ErrorEvent) return 'failed'
}
