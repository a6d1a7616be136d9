// The person is asked one question at a time.

/** Settles once the newest question has gone. */
let lastQuestion: Promise<unknown> | undefined

/** Asks once the earlier questions have gone. Rejects at once if `signal` aborts. */
export function askInTurn(ask: () => unknown, signal: AbortSignal): Promise<unknown> {
  const earlier = lastQuestion
  const answer = new Promise((resolve, reject) => {
    signal.throwIfAborted()
    signal.addEventListener('abort', () => reject(signal.reason))
    Promise.resolve(earlier)
      .then(() => signal.aborted || ask())
      .then(resolve, reject)
  })
  const passOn = () => earlier
  // A server's requests must not wait for each other.
  if (globalThis.document) lastQuestion = answer.then(passOn, passOn)
  return answer
}
