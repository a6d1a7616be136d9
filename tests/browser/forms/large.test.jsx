// The SDK's own work grows in proportion to a form's fields.
import { agent, useAgent } from '#support/host.js'
import { useWebMCPForm } from '@webmcp/react'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { render } from './react.jsx'

useAgent()

/** Each keystroke renders every field, as in most controlled forms. */
function Form({ name, keys, isDressed }) {
  const [values, setValues] = useState({})
  const { ref } = useWebMCPForm({
    name,
    description: 'Saves.',
    autoSubmit: true,
    execute: () => values,
  })
  return (
    <form ref={ref}>
      {keys.map((key) => (
        <p key={key} className={isDressed && values[key] ? 'filled' : ''}>
          <input
            type="text"
            {...(isDressed ? { 'aria-label': key } : { name: key })}
            value={values[key] ?? ''}
            onChange={({ target }) => setValues({ ...values, [key]: target.value })}
          />
        </p>
      ))}
    </form>
  )
}

/** How often one call asks the DOM about an element. */
async function lookupsFor(size, isDressed) {
  const name = `save_${size}`
  const keys = Array.from({ length: size }, (_, at) => `f${at}`)
  const args = Object.fromEntries(keys.map((key) => [key, key]))
  render(<Form {...{ name, keys, isDressed }} />)
  await agent.waitForTool(name)
  const spies = [
    vi.spyOn(window, 'getComputedStyle'),
    ...['matches', 'closest'].map((method) => vi.spyOn(Element.prototype, method)),
  ]
  const { content } = await agent.callTool(name, args)
  const count = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0)
  vi.restoreAllMocks()
  expect(JSON.parse(content[0].text)).toEqual(args)
  return count
}

test.each([
  ['that have names', false],
  ['that have labels, and whose wrappers change class', true],
])('four times the controlled React fields %s take four times the work', async (_, isDressed) => {
  const [few, many] = [await lookupsFor(15, isDressed), await lookupsFor(60, isDressed)]
  expect(many / few).toBeLessThan(5)
})
