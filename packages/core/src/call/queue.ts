import type { CallSource, Commit } from '../types/call.js'

/** Queues a call that will end, and then be answered. Returns what it must wait for. */
export type Enqueue = (
  source: CallSource,
  ended: Promise<unknown>,
  answered: Promise<unknown>,
) => Promise<unknown> | undefined

export function createQueue(commit: Commit): Enqueue {
  let ends: Promise<unknown> | undefined
  let answers: Promise<unknown> | undefined
  let unanswered = 0

  return (source, ended, answered) => {
    const earlierEnds = ends
    const earlierAnswers = answers
    // An agent's answer may be waiting for the code that makes this local call. To wait for that
    // answer in turn would be a deadlock, so the call waits only until the action has ended.
    const mayDeadlock = source !== 'agent' && unanswered > 0
    const turn = mayDeadlock ? earlierEnds?.then(commit) : earlierAnswers

    unanswered++
    // A call that leaves early must not let the next one overtake a call that still runs.
    ends = ended.then(() => earlierEnds)
    answers = answered.then(() => {
      unanswered--
      return earlierAnswers
    })
    return turn
  }
}
