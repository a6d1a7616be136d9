/** How many renders have been asked for: at once, and as transitions, which commit on their own. */
export interface RenderCounts {
  urgent: number
  transition: number
}

export type SetCounts = (change: (counts: RenderCounts) => RenderCounts) => void

/** Renders of one component that can be asked for, and awaited. */
export interface Renders {
  /** Resolves to true once React has committed the render, or to false if the component has left. */
  request(kind: keyof RenderCounts): Promise<boolean>
  /** The component reports each commit, with the counts that it rendered. */
  onCommit(counts: RenderCounts): void
  onMount(): void
  onUnmount(): void
}

/** Those of the components that are on screen, oldest first. */
export const mounted = new Set<Renders>()

/** Grows whenever one of them comes or goes. */
export let screenChanges = 0

export function createRenders(setCounts: SetCounts): Renders {
  /** Each ends one wait if its render has come, or if there are no counts any more. */
  let waits: ((counts?: RenderCounts) => boolean)[] = []
  let requested = 0

  function onCommit(counts?: RenderCounts) {
    if (waits.length) waits = waits.filter((end) => !end(counts))
  }

  const renders: Renders = {
    request: (kind) =>
      new Promise((resolve) => {
        if (!mounted.has(renders)) return resolve(false)
        const count = ++requested
        waits.push((counts) => {
          if (counts && counts[kind] < count) return false
          resolve(!!counts)
          return true
        })
        setCounts((counts) => ({ ...counts, [kind]: count }))
      }),
    onCommit,
    onMount() {
      screenChanges++
      mounted.add(renders)
    },
    onUnmount() {
      screenChanges++
      mounted.delete(renders)
      onCommit()
    },
  }
  return renders
}
