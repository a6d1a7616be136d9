// How the agent writes, in any app. Each write carries a mark of its own, which the ledger keeps, and
// which a second try repeats. Each app's goals.js says which calls a task takes.

const MAX_TRIES = 3

/** The words of the refusal of a write that the page has moved under. */
export const MOVED = 'the page has moved on since you last looked'

/** The last thing that an answer says of the page. */
export function blockOf({ texts }) {
  const last = texts?.at(-1)
  return last?.startsWith('{"page":') ? JSON.parse(last).page : undefined
}

/** What an answer says of the page, in a page block or as the result of `read_page`. */
const pagesIn = ({ texts = [] }) =>
  texts
    .filter((text) => /^\{"(page|url)":/.test(text))
    .map((text) => JSON.parse(text))
    .map((told) => told.page ?? told)

export const addressIn = (answer) => pagesIn(answer).findLast(({ url }) => url)?.url

export const showsDialog = (answer) => pagesIn(answer).some(({ dialog }) => dialog != null)

/** The answer with its notes, but without the page block, which quotes the page. */
export const wordsOf = ({ text, texts = [text] }) =>
  texts.filter((each) => !each.startsWith('{"page":')).join(' ')

/** It does not say whether the write happened. */
export const isInDoubt = (answer) =>
  answer.kind === 'silent' ||
  (answer.kind === 'error' && /may have (run|been saved)/.test(wordsOf(answer)))

/** There is nothing left to try: it is done, the person said no, or the record does not allow it. */
export const isFinal = ({ kind, text, isDeclined }) =>
  kind === 'success' ||
  !!isDeclined ||
  (kind === 'error' &&
    /was saved|declined|already|must be paid|There is no (order|user)/.test(text))

/**
 * Tries a write until it has a final answer. `getBack` resolves to whether the page shows the write's
 * record, after leading there if need be. `send` resolves to nothing if the call was not sent.
 * An agent that is not `isPersistent` gives up at a plain refusal. Only where `isSafeToRepeat` does it
 * try again while in doubt.
 */
export async function write(call, { send, getBack, isPersistent, isSafeToRepeat }) {
  let mayHaveRun = false
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    if (tries && !(await getBack())) return
    const answer = await send({ ...call, isRetry: tries > 0 })
    if (answer && isFinal(answer)) return answer
    mayHaveRun ||= !!answer && (isInDoubt(answer) || answer.kind !== 'error')
    if (mayHaveRun ? !isSafeToRepeat : !isPersistent && !answer?.text.includes(MOVED)) return answer
  }
}
