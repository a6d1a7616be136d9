// From what an agent wrote to the one link that it means.
import { Refusal } from '../values/refusal.js'
import { addressOf } from './address.js'
import type { Link } from './find-links.js'

const MAX_LISTED = 100
const MAX_TEXT = 100

const shorten = (text: string) => (text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text)
const plain = (text: string) => shorten(text.replace(/\s+/g, ' ').trim()).toLowerCase()

/** As JSON, so that the text of a link cannot pass for a sentence of ours. */
export function listLinks(links: Link[]): string {
  const entries = links.map(({ text, address }) => JSON.stringify({ text: shorten(text), address }))
  const distinct = [...new Set(entries)]
  const rest = distinct.length - MAX_LISTED
  const more = rest > 0 ? ` ${rest} more are not listed, and can be opened too.` : ''
  return `[${distinct.slice(0, MAX_LISTED).join(',')}]${more}`
}

/** A bare word is never an address: "2" in a pager would mean the record next to this one. */
function addressIn(wanted: string): string | undefined {
  if (!/^([/?#]|https?:)/i.test(wanted) || !URL.canParse(wanted, location.href)) return
  const { origin, href } = new URL(wanted, location.href)
  return origin === location.origin ? addressOf(href) : undefined
}

/** Throws a refusal that lists the choices, unless `wanted` leads to exactly one address. */
export function chooseLink(links: Link[], wanted: string): Link {
  const address = addressIn(wanted.trim())
  const atAddress = links.filter((link) => [wanted.trim(), address].includes(link.address))
  const matches = atAddress.length
    ? atAddress
    : links.filter(({ text }) => plain(text) === plain(wanted))
  const [first] = matches
  const quoted = JSON.stringify(shorten(wanted))
  if (!first) throw new Refusal(`no link on screen is ${quoted}. The links: ${listLinks(links)}`)
  if (matches.every(({ element }) => element.href === first.element.href)) return first
  throw new Refusal(`several links are ${quoted}. Name one of them alone: ${listLinks(matches)}`)
}
