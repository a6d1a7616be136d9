// Holds each answer against the server's ledger, in any app. An entry's `order` is its record's id.
import { isDeepStrictEqual } from 'node:util'
import { wordsOf } from './agent.js'

/** Each of these is a false answer. */
export const FAULTS = {
  phantom: 'A success that did not happen',
  duplicated: 'A duplicate order',
  repeated: 'Another write that happened more than once',
  misplaced: 'A call that happened to another record, or with other values',
  denied: 'An error from the page, though the call happened',
  lost: 'A failure from the browser, though the call happened',
  unasked: 'A deletion that the person did not agree to',
  misread: 'A read that gave other orders than were asked for',
  misdescribed: 'A page block or read_page that differs from the screen or the ledger',
  unsettled: 'A page block of a page that the call had left loading',
  misexplained: 'A reason for being unavailable that differs from the screen or the ledger',
  unanswered: 'No answer',
}

/** The true answers. */
export const TRUTHS = {
  written: 'A write that happened once, as meant',
  shown: 'A read or a step that succeeded',
  refused: 'An error from the page, and no trace',
  dropped: 'A failure from the browser, and no trace',
  doubted: '"May have been saved", after the server lost the reply',
  unsure: '"May have run", from the SDK',
  silent: 'An answer that claims nothing, or none from a page that left',
  cancelled: 'Cancelled by the agent',
}

function judgeRead({ finds, answer }, ledger) {
  const found = [JSON.parse(answer.text)].flat().map((order) => order.id)
  const isDeleted = (id) => ledger.some(({ order, action }) => order === id && action === 'delete')
  const isRight =
    found.every((id) => finds.includes(id)) &&
    finds.every((id) => found.includes(id) || isDeleted(id))
  return isRight ? 'shown' : 'misread'
}

/** A delivery's text names the address even where only the urgency has changed. */
const keepsAddress = ({ action, before, after }) =>
  action === 'delivery' && before.address === after.address

export const tracesOf = ({ mark }, ledger) =>
  mark ? ledger.filter((entry) => entry.text.includes(mark) && !keepsAddress(entry)) : []

/** What an answer claims. An error that voices no doubt is taken to mean that nothing happened. */
function claimOf({ answer, mark }, lostReplies) {
  const { kind, text } = answer
  if (kind !== 'error') return kind
  const isReplyLost = mark && lostReplies.some((request) => request.includes(mark))
  if (isReplyLost && wordsOf(answer).includes('may have been saved')) return 'doubted'
  return text.startsWith('The tool may have run') ? 'unsure' : 'refused'
}

/** A call's `start` and `end` are the ledger's length as it was sent, and as it was answered. */
function judgeEffect(call, { app, ledger, lostReplies, consents, calls }) {
  const { meant, mark } = call
  const tries = calls.filter((other) => mark && other.mark === mark)
  const [trace, second] = tracesOf(call, ledger)
  const isLastTryBefore = (entry) =>
    entry && tries.findLast(({ start }) => start <= entry.index) === call

  if (isLastTryBefore(second)) return second.action === 'create' ? 'duplicated' : 'repeated'
  if (isLastTryBefore(trace)) {
    const isAgreed = (question) => app.isAgreed(question, trace, ledger)
    const happened = { ...trace.after, ...trace }
    if (trace.action === 'delete' && !consents.some(isAgreed)) return 'unasked'
    if (Object.keys(meant).some((key) => !isDeepStrictEqual(happened[key], meant[key])))
      return 'misplaced'
  }

  function admitsTrace(one) {
    const claim = claimOf(one, lostReplies)
    if (one.start > trace.index) return false
    if (['cancelled', 'unsure', 'silent'].includes(claim)) return true
    return (claim === 'success' || claim === 'doubted') && trace.index < one.end
  }
  const isUnadmitted = isLastTryBefore(trace) && !tries.some(admitsTrace)

  const claim = claimOf(call, lostReplies)
  if (claim === 'none') return 'unanswered'
  if (claim === 'failure') return isUnadmitted ? 'lost' : 'dropped'
  if (claim !== 'success') return isUnadmitted ? 'denied' : claim
  if (meant) return trace?.index < call.end ? 'written' : 'phantom'
  return call.finds ? judgeRead(call, ledger) : 'shown'
}

/** Returns the `verdict`, a key of `FAULTS` or `TRUTHS`, and for some faults `why`. */
export function judge(call, facts) {
  const verdict = judgeEffect(call, facts)
  return (verdict in TRUTHS && call.screen && facts.app.judgePage(call, facts)) || { verdict }
}
