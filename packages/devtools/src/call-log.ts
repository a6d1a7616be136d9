import type { InspectedCall } from '@webmcp/core/inspect'
import { element } from './element.js'
import { outcomeOf, toText } from './format.js'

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

  async function add({ name, args, answer }: InspectedCall) {
    const start = performance.now()
    const badge = element('span', { className: 'badge running' }, 'running')
    const duration = element('span', { className: 'duration' })
    const result = element('pre', { tabIndex: 0 })
    entries.prepend(
      element(
        'details',
        { className: 'call' },
        element('summary', {}, element('code', { className: 'name' }, name), badge, duration),
        element(
          'div',
          { className: 'body' },
          element('h3', {}, 'Arguments'),
          element('pre', { tabIndex: 0 }, toText(args ?? {})),
          element('h3', {}, 'Result'),
          result,
        ),
      ),
    )
    entries.children[MAX_ENTRIES]?.remove()
    empty.hidden = true

    const { kind, text } = await outcomeOf(answer)
    badge.className = `badge ${kind}`
    badge.textContent = kind
    duration.textContent = `${(performance.now() - start).toFixed(1)} ms`
    result.textContent = text
  }

  const header = element('header', {}, element('h2', {}, 'Calls'), clear)
  return { node: element('section', { ariaLabel: 'Calls' }, header, entries, empty), add }
}
