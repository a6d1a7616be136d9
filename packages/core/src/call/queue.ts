/** Takes a place for a call. Returns what it must wait for, if anything. */
export type Enqueue = (answered: Promise<unknown>) => Promise<unknown> | undefined

export function createQueue(): Enqueue {
  let answers: Promise<unknown> | undefined

  return (answered) => {
    const earlier = answers
    // A call that leaves early must not let the next one overtake a call that still runs.
    answers = answered.then(() => earlier)
    return earlier
  }
}
