// Effects without runes, so that the package runs where nothing compiles it.
// Svelte deprecates `run` in favour of `$effect.pre`, which needs the compiler. Every supported
// version, 5.0 to the newest, needs `run`: none has another public way to make an effect in a block.
import { run } from 'svelte/legacy'
import { fromStore, readable, toStore } from 'svelte/store'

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

interface Group {
  reads: Set<() => void>
  stop?: () => void
}

let openGroup: Group | undefined

/** An effect is costly to make, so the actions that start in one tick share one. */
function createGroup(): Group {
  const group: Group = { reads: new Set() }
  queueMicrotask(() => {
    openGroup = undefined
    group.stop = toStore(() => group.reads.forEach((read) => read())).subscribe(() => {})
  })
  return group
}

/**
 * Runs `read` in a microtask, and again when `$state` that it reads changes. It may run more often
 * than that. Returns the function that ends this.
 */
export function track(read: () => void): () => void {
  const group = (openGroup ??= createGroup())
  group.reads.add(read)
  return () => {
    if (group.reads.delete(read) && !group.reads.size) group.stop?.()
  }
}
