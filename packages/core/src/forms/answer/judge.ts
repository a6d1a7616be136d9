// The answer of a form as it is. It says what was seen, and never that anything was saved.
import { currentAddress } from '../../dom/address.js'
import {
  describeRequest,
  describeRequests,
  hasFailed,
  mayHaveBeenSaved,
} from '../../requests/wording.js'
import { describeHeadings } from '../../sight/headings.js'
import type { ResultFormat } from '../../types/call.js'
import { FieldError } from '../field-error.js'
import { quoteButton } from '../submit/find-button.js'
import type { Seen } from './seen.js'

interface Circumstances {
  button: Element | null
  /** The person has pressed it. */
  isPersons: boolean
  format: ResultFormat | undefined
}

const IN_DOUBT = 'It may have been saved. Check before you repeat it.'
const LEFT = { form: 'The form has left the page.', dialog: "The form's dialog has closed." }

/** Anyone may have written these, so they are quoted as the page's. */
function describeWords({ newText, announced, dialog }: Seen, known: string[] = []): string[] {
  const isNews = (text: string) => !known.some((other) => other.includes(text))
  const said = announced.filter(isNews)
  const isTextNews = newText && isNews(newText) && !said.includes(newText)
  return [
    isTextNews && `New text in the form, in the page's words: ${JSON.stringify(newText)}`,
    ...said.map((text) => `The page announced, in its own words: ${JSON.stringify(text)}`),
    dialog &&
      `A dialog has opened, and the page may be waiting for an answer there: ${JSON.stringify(dialog)}`,
  ].filter((line) => !!line) as string[]
}

function findFailure(seen: Seen, isPersons: boolean): Error | undefined {
  const writes = seen.requests.filter(({ isWrite }) => isWrite)
  const hasAllFailed = writes.length > 0 && writes.every(hasFailed)
  const hasErrors = seen.errors.length > 0 && (hasAllFailed || !writes.length || !seen.isEmptied)
  if (!hasErrors && !hasAllFailed) return

  const error = hasErrors ? new FieldError(seen.errors) : new Error('The submit failed.')
  const known = [seen.errors.map(([, text]) => text).join(' ')]
  const lines = [error.message]
  if (writes.length) lines.push(`The page sent ${describeRequests(writes)}.`)
  // Errors that were there before the press say nothing of a request that the server has accepted.
  const isAccepted = !hasAllFailed && writes.length > 0 && !seen.hasNewErrors
  if (isAccepted || writes.some(mayHaveBeenSaved)) lines.push(IN_DOUBT)
  lines.push(...describeWords(seen, known))
  if (isPersons) lines.push('The person may now correct the form and submit it themselves.')
  error.message = lines.join('\n')
  return error
}

function describe(seen: Seen, { button, isPersons }: Circumstances): string {
  const { requests, left } = seen
  const signs = [
    requests.length > 0 && `The page sent ${describeRequests(requests)}.`,
    requests.some(hasFailed) && 'Not all of those requests succeeded.',
    requests.some(mayHaveBeenSaved) && IN_DOUBT,
    ...describeWords(seen),
    left && LEFT[left],
    // A framework may answer a crash with the status 200, and put its error page in the form's place.
    left === 'form' && `The page is now at ${currentAddress()}. ${describeHeadings()}`.trim(),
    seen.isDeparting &&
      'Another page has begun to load, and only that page can say what came of it.',
  ].filter(Boolean)
  if (!signs.length) {
    signs.push('The page sent no request and showed nothing, so it is not known what came of it.')
  }
  const opening = isPersons ? 'The person submitted the form' : 'The form was submitted'
  return [`${opening}${button ? ` with its button ${quoteButton(button)}` : ''}.`, ...signs].join(
    '\n',
  )
}

/** Returns the result, or throws the failure. */
export function judge(seen: Seen, circumstances: Circumstances): unknown {
  const failure = findFailure(seen, circumstances.isPersons)
  if (failure) throw failure
  const message = describe(seen, circumstances)
  if (circumstances.format !== 'json') return message
  return { submitted: true, requests: seen.requests.map(describeRequest), message }
}
