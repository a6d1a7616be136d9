import { HTTPException } from 'hono/http-exception'

/** An agent that has cancelled never heard its success, and may start over in a new draft. */
const REPEAT_MS = 60_000

interface Rules<Result> {
  /** Names what an earlier try saved, as in "Order 1007". */
  name: (result: Result) => string
  /** Whether nothing has undone it since. */
  stillStands: (result: Result) => boolean
}

/** Makes writes safe to repeat. A real server keeps the keys in the transaction of their write. */
export function createOnce<Result>({ name, stillStands }: Rules<Result>) {
  const done = new Map<string, { request: string; result: Result; time: number }>()

  const findLookalike = (request: string) =>
    [...done.values()].findLast(
      (earlier) =>
        earlier.request === request &&
        Date.now() - earlier.time < REPEAT_MS &&
        stillStands(earlier.result),
    )

  /** Acts once for each key. A repeat gets the first result, and a `notice` that says so. */
  return (key: string | undefined, details: unknown, act: () => Result) => {
    const request = JSON.stringify(details)
    const earlier = key ? (done.get(key) ?? findLookalike(request)) : undefined
    const saved = earlier ?? { request, result: act(), time: Date.now() }
    if (key) done.set(key, saved)
    if (!earlier) return { result: saved.result }

    const news = `${name(earlier.result)} was saved by an earlier try`
    // In either case, a success would claim that these details are what is saved now.
    if (earlier.request !== request) {
      throw new HTTPException(422, { message: `${news}, with other details.` })
    }
    if (!stillStands(earlier.result)) {
      throw new HTTPException(409, { message: `${news}, and has been changed since.` })
    }
    return { result: earlier.result, notice: `${news}, and not a second time.` }
  }
}
