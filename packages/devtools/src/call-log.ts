import type { InspectedCall } from '@webmcp/core/inspect'
import { element } from './element.js'
import { argumentsText, OUTCOME_LABELS, outcomeOf, SOURCE_LABELS } from './format.js'
import { splitPageBlock } from './page-view.js'
import { showWait } from './wait.js'

const MAX_ENTRIES = 50

/** The latest calls, newest first. It keeps their text alone, and none of the app's objects. */
export function createCallLog() {
  const entries = element('div', {})
  const empty = element('p', { className: 'empty' }, 'No calls yet. Pick a tool, and run it.')
  const clear = element('button', { type: 'button' }, 'Clear')
  clear.addEventListener('click', () => {
    entries.replaceChildren()
    empty.hidden = false
  })

  async function add(call: InspectedCall, isRead = false) {
    const { name, answer, source } = call
    const start = performance.now()
    const badge = element('span', { className: 'badge running' }, 'running')
    const duration = element('span', { className: 'duration' })
    const waiting = element('span', { className: 'waiting' })
    const result = element('pre', { tabIndex: 0 })
    entries.prepend(
      element(
        'details',
        { className: 'call' },
        element(
          'summary',
          {},
          element('code', { className: 'name' }, name),
          badge,
          element('span', { className: 'source' }, SOURCE_LABELS[source]),
          duration,
          waiting,
        ),
        element(
          'div',
          { className: 'body' },
          element('h3', {}, 'Arguments'),
          element('pre', { tabIndex: 0 }, argumentsText(call)),
          element('h3', {}, 'Result'),
          result,
        ),
      ),
    )
    entries.children[MAX_ENTRIES]?.remove()
    empty.hidden = true

    showWait(call, waiting)
    let block: string | undefined
    const withoutBlock = answer.then((whole) => {
      const parts = splitPageBlock(whole)
      block = parts.block
      return parts.rest
    })
    const { kind, text } = await outcomeOf(withoutBlock, isRead)
    waiting.remove()
    badge.className = `badge ${kind}`
    badge.textContent = OUTCOME_LABELS[kind]
    duration.textContent = `${(performance.now() - start).toFixed(1)} ms`
    result.textContent = source === 'person' && kind === 'ok' ? '(not shown)' : text
    if (block) result.after(element('h3', {}, 'Page block'), element('pre', { tabIndex: 0 }, block))
  }

  const header = element('header', {}, element('h2', {}, 'Calls'), clear)
  return { node: element('section', { ariaLabel: 'Calls' }, header, entries, empty), add }
}
