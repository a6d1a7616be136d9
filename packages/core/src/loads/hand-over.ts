// What a page tells the next one of the call that leads there. It travels in the state of the
// history entry that is left: that needs no storage, and no other tab or origin can read it.

export interface HandOver {
  tool: string
  /** The names of the fields of the form that was sent, by which to tell that it is back. */
  fields: string[]
  /** For `open_link`, the path that the link leads to. A guard may redirect from there. */
  path?: string | undefined
  /** The names of those that the page or the person changed after the fill. */
  changed?: string[] | undefined
}

type State = { webmcp?: HandOver | undefined } | undefined

/** Replaces what the next page is told. The app's own keys in the state stay. */
export function handOver(webmcp?: HandOver): void {
  const state = globalThis.navigation?.currentEntry?.getState() as State
  if (webmcp || state?.webmcp) navigation.updateCurrentEntry({ state: { ...state, webmcp } })
}

/**
 * What the page before this one has handed over. If the person goes Back just as a form is sent, the
 * entry before is that of an older page, with an older call. Only the referrer shows that.
 */
export function handedOver(): HandOver | undefined {
  const from = globalThis.navigation?.activation?.from
  // A referrer policy may leave only the origin, or nothing.
  const isSender = ['', `${origin}/`, from?.url?.split('#')[0]].includes(document.referrer)
  return isSender ? (from?.getState() as State)?.webmcp : undefined
}
