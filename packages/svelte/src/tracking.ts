import { toStore } from 'svelte/store'

interface Group {
  reads: Set<() => void>
  stop?: () => void
}

let forming: Group | undefined

/** An effect is costly to make, so the actions that start in one tick share one. */
function formGroup(): Group {
  const group: Group = { reads: new Set() }
  queueMicrotask(() => {
    forming = undefined
    group.stop = toStore(() => group.reads.forEach((read) => read())).subscribe(() => {})
  })
  return group
}

/**
 * Runs `read` in a microtask, and again when `$state` that it reads changes. It may run more often
 * than that. Returns the function that ends this.
 */
export function track(read: () => void): () => void {
  const group = (forming ??= formGroup())
  group.reads.add(read)
  return () => {
    if (group.reads.delete(read) && !group.reads.size) group.stop?.()
  }
}
