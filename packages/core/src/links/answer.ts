// Says where a click on a link has really led.
import { errorResult } from '../call/results.js'
import { currentAddress } from '../dom/address.js'
import { describeRequests, hasFailed } from '../requests/wording.js'
import { describeHeadings } from '../sight/headings.js'
import { addressOf, isAt } from './address.js'
import type { Click } from './click-link.js'

function whatWentWrong(from: string, wanted: string, { ending }: Click): string | undefined {
  const [here, there] = [currentAddress(), addressOf(wanted)]
  if (ending === 'loading') {
    return `The link to ${there} was clicked, and the page is still loading. Its address is now ${here}.`
  }
  if (location.href === from && !isAt(from, wanted)) {
    return `The link to ${there} was clicked, but the page is still at ${here}. The app may have blocked it, or may follow it later.`
  }
  if (!isAt(location.href, wanted)) {
    return `The link leads to ${there}, but the app led to ${here} instead.`
  }
}

/** The page is where the link leads, and the answer says so. */
export const hasArrived = (from: string, wanted: string, click: Click): boolean =>
  click.ending !== 'leaving' && !whatWentWrong(from, wanted, click)

/** In place of a success, the next page gives its own answer. A failure goes out as it is. */
function answerOnLeaving(wanted: string, { destination = wanted }: Click) {
  const { origin } = new URL(destination)
  const there = addressOf(wanted)
  if (origin === location.origin && isAt(destination, wanted))
    return `The link to ${there} was clicked.`
  const other = origin === location.origin ? addressOf(destination) : origin
  return errorResult(`The link leads to ${there}, but the app is loading ${other} instead.`)
}

/** `from` and `wanted` are the addresses of the page and of the link, before the click. */
export function answerFor(from: string, wanted: string, click: Click): unknown {
  if (click.ending === 'leaving') return answerOnLeaving(wanted, click)
  const problem = whatWentWrong(from, wanted, click)
  const failed = click.requests.filter((request) => hasFailed(request) && !request.background)
  const text = [
    problem ?? `The page is now at ${currentAddress()}.`,
    !problem && click.ending === 'unchanged' && 'Its content has not been seen to change.',
    failed.length && `These requests failed: ${describeRequests(failed)}.`,
    describeHeadings(),
  ]
    .filter(Boolean)
    .join(' ')
  return problem ? errorResult(text) : text
}
