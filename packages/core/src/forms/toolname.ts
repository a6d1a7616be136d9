// Chromium serves a `form[toolname]` itself, but checks nothing, and tells the agent of a failure
// whenever the page handles its own submit. It lets go of a form whose `toolname` is empty. The
// attribute stays, so that it can be seen when the app takes it away.
import { findHost } from '../host/host.js'
import { membersOf } from './members.js'

export const MARKED_FORMS = 'form[toolname]'

/** Keeps the name while `toolname` is empty, also in a copy of the page, such as Turbo's cache. */
const TAKEN_NAME = 'data-webmcp-toolname'
const TAKEN_DESCRIPTION = 'data-webmcp-tooldescription'

export function descriptionOf(form: HTMLFormElement): string {
  const { getAttribute } = membersOf(form)
  return getAttribute('tooldescription') ?? getAttribute(TAKEN_DESCRIPTION) ?? ''
}

export function nameOf(form: HTMLFormElement): string {
  const { getAttribute } = membersOf(form)
  return (getAttribute('toolname') || getAttribute(TAKEN_NAME) || '').trim()
}

export function takeName(form: HTMLFormElement): void {
  const { getAttribute, setAttribute, removeAttribute } = membersOf(form)
  // Chromium 150, whose host is on `navigator` too, still serves a form with an empty name, and
  // kills the tab for a second one. It lets go of a form that has no description.
  if ('modelContext' in navigator && getAttribute('tooldescription') !== null) {
    setAttribute(TAKEN_DESCRIPTION, descriptionOf(form))
    removeAttribute('tooldescription')
  }
  const name = getAttribute('toolname')
  if (!name) return
  setAttribute(TAKEN_NAME, name)
  setAttribute('toolname', '')
}

export function giveNameBack(form: HTMLFormElement): void {
  const { getAttribute, setAttribute, removeAttribute } = membersOf(form)
  if (getAttribute('toolname') === '') setAttribute('toolname', nameOf(form))
  if (getAttribute(TAKEN_DESCRIPTION) !== null) setAttribute('tooldescription', descriptionOf(form))
  removeAttribute(TAKEN_NAME)
  removeAttribute(TAKEN_DESCRIPTION)
}

/** Keeps the browser from all such forms while a lazy entry loads. Returns the function that stops. */
export function takeNamesEarly(): () => void {
  if (!findHost(document)) return () => {}
  const takeAll = () => document.querySelectorAll<HTMLFormElement>(MARKED_FORMS).forEach(takeName)
  const observer = new MutationObserver(takeAll)
  observer.observe(document, { subtree: true, childList: true })
  takeAll()
  return () => observer.disconnect()
}
