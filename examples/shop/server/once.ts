import { HTTPException } from 'hono/http-exception'

/** Makes writes safe to repeat. A real server keeps the keys in the transaction of their write. */
export function createOnce<Result>(describe: (earlier: Result) => string) {
  const done = new Map<string, { request: string; result: Result }>()

  /** Acts once for each key, and gives a repeat the first result. */
  return (key: string | undefined, details: unknown, act: () => Result): Result => {
    if (!key) return act()
    const request = JSON.stringify(details)
    const earlier = done.get(key) ?? { request, result: act() }
    done.set(key, earlier)
    // A success would claim that these details were saved.
    if (earlier.request !== request) {
      throw new HTTPException(422, { message: describe(earlier.result) })
    }
    return earlier.result
  }
}
