/** Renders of a component that can be asked for, and awaited. Each has a number. */
export interface Renders {
  request(): void
  /** Asks for a render, and resolves once React has committed it or the component has left. */
  next(): Promise<void>
  /** The component reports each commit, with the number that it rendered. */
  onCommit(count: number): void
  /** Returns the function to call on unmount. */
  mount(): () => void
}

export function createRenders(setCount: (count: number) => void): Renders {
  const waiting = new Map<() => void, number>()
  let requested = 0
  let isMounted = false

  const request = () => setCount(++requested)

  function onCommit(count: number) {
    waiting.forEach((awaited, resolve) => {
      if (awaited > count) return
      waiting.delete(resolve)
      resolve()
    })
  }

  return {
    request,
    onCommit,
    next: () =>
      new Promise((resolve) => {
        if (!isMounted) return resolve()
        request()
        waiting.set(resolve, requested)
      }),
    mount() {
      isMounted = true
      return () => {
        isMounted = false
        onCommit(Infinity)
      }
    },
  }
}
