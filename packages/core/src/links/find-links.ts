// Which of the page's links an agent may open.
import { DIALOGS, findModals } from '../dom/dialogs.js'
import { accessibleName } from '../dom/names.js'
import { isPrivate } from '../dom/private.js'
import { closest } from '../dom/tree.js'
import { whyOutOfReach } from '../screen/reach.js'
import { addressOf } from './address.js'

export interface Link {
  element: HTMLAnchorElement
  text: string
  /** As agents are told it. */
  address: string
}

/** As in `data-method="delete"` and `hx-post`, which have a script send a write. */
function carriesMethod({ attributes }: Element): boolean {
  return [...attributes].some(
    ({ name, value }) =>
      /[-:](post|put|patch|delete)$/.test(name) ||
      (name.endsWith('method') && value.trim().toLowerCase() !== 'get'),
  )
}

function staysInThisWindow(link: HTMLAnchorElement): boolean {
  const base = document.querySelector('base[target]')
  const target = (link.getAttribute('target') ?? base?.getAttribute('target'))?.toLowerCase()
  if (!target || target === '_self') return true
  return window === window.top && (target === '_top' || target === '_parent')
}

/** Such a link leads nowhere. It is there for its click handler, which may do anything. */
function isButton(link: HTMLAnchorElement): boolean {
  const href = link.getAttribute('href')?.trim() ?? ''
  return ['', '#', '#!'].includes(href) || link.getAttribute('role') === 'button'
}

function onlyNavigates(element: Element): element is HTMLAnchorElement {
  return (
    element instanceof HTMLAnchorElement &&
    element.origin === location.origin &&
    // A `blob:` address has the page's origin too.
    element.protocol === location.protocol &&
    !element.hasAttribute('download') &&
    staysInThisWindow(element) &&
    !isButton(element) &&
    !carriesMethod(element)
  )
}

/** The links that match, and that a person could click now, in the order of the page. */
export function findLinks(selector: string): Link[] {
  const modals = findModals(document.querySelectorAll(DIALOGS))
  return [...document.querySelectorAll(selector)]
    .filter(onlyNavigates)
    .filter((link) => !isPrivate(link) && !closest(link, '[aria-disabled=true]'))
    .filter((link) => !whyOutOfReach([link], modals, false))
    .map((element) => ({
      element,
      text: accessibleName(element),
      address: addressOf(element.href),
    }))
}
