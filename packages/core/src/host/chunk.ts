/** A request may stall, and webpack never settles an import whose script it could not add. */
const DEADLINE_MS = 5000

/**
 * Returns the function that loads a chunk once, and asks the browser again after each failure. It
 * rejects at the deadline, but `onLoad` still hears of a chunk that comes later.
 */
export function createChunkLoader<Chunk>(
  load: () => Promise<Chunk>,
  onLoad?: (chunk: Chunk) => void,
): () => Promise<Chunk> {
  let loading: Promise<Chunk> | undefined
  /** An earlier attempt may know why a later one hangs. */
  let failure: unknown

  return () =>
    (loading ??= new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(failure ?? new Error('It timed out.')), DEADLINE_MS)
      const onSuccess = (chunk: Chunk) => {
        clearTimeout(timer)
        loading = Promise.resolve(chunk)
        resolve(chunk)
        onLoad?.(chunk)
      }
      const onFailure = (error: unknown) => {
        clearTimeout(timer)
        loading = undefined
        failure = error
        reject(error)
      }
      // Inside a promise, since webpack's import may also throw.
      new Promise<Chunk>((start) => start(load())).then(onSuccess, onFailure)
    }))
}
