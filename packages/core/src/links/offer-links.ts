// The tool `open_link`. A call goes through ./find-links.ts, ./choose-link.ts, ./click-link.ts and
// ./answer.ts, in that order.
import { followPageLoads } from '../loads/follow-page-loads.js'
import type { PageLoadOptions } from '../loads/types.js'
import { keep } from '../page/keep.js'
import { wrapFetchIfAgent } from '../requests/wrap-fetch.js'
import { createToolStore } from '../tool/create.js'
import type { Lifecycle } from '../types/store.js'
import { answerFor, hasArrived } from './answer.js'
import { chooseLink, listLinks } from './choose-link.js'
import { clickLink } from './click-link.js'
import { findLinks } from './find-links.js'
import { countArrivalsAsLooks, noteArrival } from './look.js'

/** One for each call of `offerLinks` that has not been stopped. They share one tool. */
const offers = /* @__PURE__ */ new Set<{ selector: string }>()
let tool: Pick<Lifecycle<never>, 'start' | 'stop'> | undefined

const offeredLinks = () => findLinks([...offers].map(({ selector }) => selector).join())

function createLinkTool() {
  return createToolStore({
    name: 'open_link',
    description:
      'Opens a link that is on screen, and says where that led. Without `link`, it lists the links.',
    inputSchema: {
      type: 'object',
      properties: { link: { type: 'string', description: "The link's address or its text." } },
      additionalProperties: false,
    },
    annotations: { untrustedContentHint: true },
    // It suits every page, so a move of the page is no reason to refuse it.
    actsOn: 'any page',
    middleware: [
      // What is thrown before `execute` tells the agent that nothing was clicked.
      ({ args: { link } }, next) => {
        if (link?.trim()) chooseLink(offeredLinks(), link)
        return next()
      },
    ],
    async execute({ link }, { signal }) {
      if (!link?.trim()) return `The links on screen: ${listLinks(offeredLinks())}`
      const { element } = chooseLink(offeredLinks(), link)
      // A render may give the same element another address.
      const [from, wanted] = [location.href, element.href]
      const click = await clickLink(element, signal)
      if (hasArrived(from, wanted, click)) noteArrival(signal)
      return answerFor(from, wanted, click)
    },
  })
}

function checkSelector(selector: unknown) {
  try {
    if (typeof selector === 'string') return void document.querySelector(selector)
  } catch {
    // The browser's own error does not name the function.
  }
  throw new TypeError(`offerLinks needs a CSS selector such as "nav a", but got "${selector}".`)
}

/**
 * Offers `open_link`, by which an agent clicks a link that matches `selector` and learns where it
 * led. It works with any router, and does nothing on a server. Returns the function that stops.
 * @example const stop = offerLinks('nav a, #results a')
 */
export function offerLinks(selector: string, options?: PageLoadOptions): () => void {
  if (!globalThis.document) return () => {}
  checkSelector(selector)
  const remove = keep(offers, { selector })
  const stopFollowing = followPageLoads(options)
  // Before a router can keep the browser's own `fetch`, whose requests no call would see.
  wrapFetchIfAgent()
  tool ??= createLinkTool()
  tool.start()
  const stopCounting = countArrivalsAsLooks()
  return () => {
    remove()
    stopFollowing()
    if (offers.size) return
    stopCounting()
    tool!.stop()
  }
}
