// What `describePage` tells agents: the result of `read_page`, and the page block of an answer.
import type { WebMCPToolResponse } from '@webmcp/core'
import { element } from './element.js'
import { toText } from './format.js'

/** No event tells of a context's new value. */
const REFRESH_MS = 500

/** An answer without its page block, and that block as indented JSON. */
export function splitPageBlock(answer: unknown): { rest: unknown; block?: string } {
  const { content } = Object(answer) as Partial<WebMCPToolResponse>
  const text = Array.isArray(content) && content.at(-1)?.text
  if (typeof text !== 'string' || !text.startsWith('{"page":{')) return { rest: answer }
  try {
    const block = toText(JSON.parse(text).page)
    return { rest: { ...(answer as object), content: content!.slice(0, -1) }, block }
  } catch {
    // It is the tool's own text, which only begins alike.
    return { rest: answer }
  }
}

/** It reads the page only while it is open, since that runs the app's code. */
export function createPageView(signal: AbortSignal) {
  const text = element('pre', { tabIndex: 0 })
  const details = element(
    'details',
    { className: 'page' },
    element('summary', {}, 'What an agent reads of this page'),
    element('div', { className: 'body' }, text),
  )
  const node = element('section', { ariaLabel: 'Page', hidden: true }, details)
  let readPage: (() => object) | undefined

  function refresh() {
    if (!readPage || !details.open || !details.checkVisibility()) return
    const next = toText(readPage())
    // New text would clear what the person has selected.
    if (text.textContent !== next) text.textContent = next
  }

  details.addEventListener('toggle', refresh)
  const timer = setInterval(refresh, REFRESH_MS)
  signal.addEventListener('abort', () => clearInterval(timer))

  function update(next: typeof readPage) {
    readPage = next
    node.hidden = !next
    refresh()
  }
  return { node, update }
}
