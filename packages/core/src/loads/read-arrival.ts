// How a call has ended, judged by the page that it led to.
import { currentAddress } from '../dom/address.js'
import { FIELDS, findAll, shownErrorAt, shownTexts } from '../dom/field-errors.js'
import { PRIVATE } from '../dom/private-mark.js'
import type { Arrival } from '../page/arrival.js'
import type { HandOver } from './hand-over.js'
import type { PageLoadOptions } from './types.js'

const MAX_MESSAGES = 10

function verdictOn(status: number, isRejected: boolean, path?: string): string | undefined {
  if (status >= 500) return 'failed on the server, but may have been saved'
  if (isRejected) return 'failed: its form is back with errors'
  if (status >= 400) return `failed with HTTP status ${status}`
  // Servers add or drop a final slash by a redirect.
  const isElsewhere = path && path.replace(/\/$/, '') !== location.pathname.replace(/\/$/, '')
  if (isElsewhere) return "was led to another page than the link's"
}

export function readArrival(
  { tool, fields, changed, path }: HandOver,
  options: PageLoadOptions,
): Arrival {
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const status = timing?.responseStatus
  const errors: Record<string, string> = {}
  const hasErrorNote = shownTexts(findAll(document, options.errors)).length > 0
  let isRejected = false

  for (const field of findAll(document, FIELDS) as HTMLInputElement[]) {
    const error = shownErrorAt(field, options)
    if (error) errors[field.closest(PRIVATE) ? '(private)' : field.name] = error
    // An error in another form says nothing of this call.
    if (fields.includes(field.name)) isRejected ||= !!error || hasErrorNote
  }

  const regions = findAll(document, '[role=alert],[role=status]', options.messages, options.errors)
  const messages = shownTexts(regions).filter((text) => !Object.values(errors).includes(text))
  const failure = verdictOn(status ?? 0, isRejected, path)
  return {
    tool,
    isError: !!failure,
    verdict: `The call to ${tool} ${failure ?? 'loaded a page'}. What follows is that page's own text. List the tools again.`,
    page: {
      url: currentAddress(),
      title: document.title,
      status,
      messages: messages.slice(0, MAX_MESSAGES),
      errors,
      changedBeforeSubmit: changed,
    },
  }
}
