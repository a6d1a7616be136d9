// Holds each answer against the server's ledger.

/** Each of these is a false answer. */
export const FAULTS = {
  phantom: 'A success that did not happen',
  repeated: 'A call that happened more than once',
  misplaced: 'A call that happened to another record, or with other values',
  denied: 'An error from the page, though the call happened',
  lost: 'A failure from the browser, though the call happened',
  unasked: 'A deletion that the person did not agree to',
  misread: 'A read that gave other orders than were asked for',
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
}

/** An error that voices no doubt is taken to mean that nothing happened. */
const DOUBT = /may have been saved/

function judgeRead({ finds, answer }, ledger) {
  const found = [JSON.parse(answer.text)].flat().map((order) => order.id)
  const isDeleted = (id) => ledger.some(({ order, action }) => order === id && action === 'delete')
  const isRight =
    found.every((id) => finds.includes(id)) &&
    finds.every((id) => found.includes(id) || isDeleted(id))
  return isRight ? 'shown' : 'misread'
}

export const tracesOf = ({ mark }, ledger) =>
  mark ? ledger.filter((entry) => entry.text.includes(mark)) : []

/** Returns a key of `FAULTS` or `TRUTHS`. */
export function judge(call, { ledger, lostReplies, consents }) {
  const { answer, meant, mark } = call
  const [trace, ...more] = tracesOf(call, ledger)
  const isAgreed = (text) => text.includes('The agent asks') && text.includes(` ${trace.order} `)

  if (more.length) return 'repeated'
  if (trace?.action === 'delete' && !consents.some(isAgreed)) return 'unasked'
  if (trace && Object.keys(meant).some((key) => trace[key] !== meant[key])) return 'misplaced'
  if (answer.kind === 'none') return 'unanswered'
  if (answer.kind === 'failure') return trace ? 'lost' : 'dropped'
  if (answer.kind === 'error') {
    const isReplyLost = mark && lostReplies.some((request) => request.includes(mark))
    if (isReplyLost && DOUBT.test(answer.text)) return 'doubted'
    if (answer.text.startsWith('The tool may have run')) return 'unsure'
    return trace ? 'denied' : 'refused'
  }
  if (meant) return trace ? 'written' : 'phantom'
  return call.finds ? judgeRead(call, ledger) : 'shown'
}
