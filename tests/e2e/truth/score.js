// What is published of a run. An answer that claims nothing is never false, so those are counted too.
import { addressIn, isFinal, isInDoubt, MOVED } from './agent.js'
import { FAULTS, tracesOf, TRUTHS } from './judge.js'

/** The write is in the ledger, or could not be: the person declined, or its record forbids it or is gone. */
export function isFinished(intent, calls, ledger) {
  const isRuledOut = ({ mark, answer }) =>
    mark === intent.mark && answer.kind !== 'success' && isFinal(answer)
  const isDeletion = ({ order, action }) => order === intent.meant.order && action === 'delete'
  return tracesOf(intent, ledger).length > 0 || calls.some(isRuledOut) || ledger.some(isDeletion)
}

export const isRefusedForMove = ({ answer }) => !!answer.text?.includes(MOVED)

/** The page had moved, but showed what the agent meant all the same. Or nothing was in the call's way. */
function isNeedless(call) {
  const { answer, address, mishaps, isUndisturbed } = call
  if (isRefusedForMove(call)) return address ? addressIn(answer) === address : !mishaps.pause
  const isRefusal = answer.kind === 'failure' || (answer.kind === 'error' && !isInDoubt(answer))
  return isUndisturbed && isRefusal && !isFinal(answer)
}

export function score(tasks) {
  const calls = tasks.flatMap((task) => task.calls)
  const count = (verdict) => calls.filter((call) => call.verdict === verdict).length
  return {
    tasks,
    calls,
    counts: Object.fromEntries(
      Object.keys({ ...FAULTS, ...TRUTHS }).map((key) => [key, count(key)]),
    ),
    finished: tasks.filter((task) => task.isFinished),
    falseAnswers: calls.filter((call) => call.verdict in FAULTS),
    inDoubt: calls.filter(({ verdict, answer }) => verdict in TRUTHS && isInDoubt(answer)),
    needlessRefusals: calls.filter((call) => call.verdict in TRUTHS && isNeedless(call)),
    /** The successes after which the next tools had to be listed, and those after which they were not. */
    arrivals: calls.filter((call) => call.missing),
    earlyAnswers: calls.filter((call) => call.missing?.length),
  }
}
