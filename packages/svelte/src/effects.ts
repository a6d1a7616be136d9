// Effects without runes, so that the package runs with no compiler, and on every Svelte 5.
import { run } from 'svelte/legacy'
import { fromStore, readable } from 'svelte/store'

/** `$effect.pre`, but for a cleanup. It is paused and destroyed with the effect that is running. */
export const effect: (body: () => void) => void = run

/** False at the top of a module, in an event handler, and wherever else `$effect` would throw. */
export function canMakeEffect(): boolean {
  try {
    effect(() => {})
    return true
  } catch {
    return false
  }
}

/** Calls `listener` a microtask after the running effect is destroyed, mounted or not. */
export function onEffectEnd(listener: () => void): void {
  const subscription = fromStore(readable(undefined, () => listener))
  effect(() => subscription.current)
}
