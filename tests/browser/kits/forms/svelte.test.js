// bits-ui, in a plain form.
import { container, useAgent } from '#support/host.js'
import { flushSync, mount, unmount } from 'svelte'
import { describe, onTestFinished, test } from 'vitest'
import Bits from './Bits.svelte'
import { expectSaved, schemaOf, toolOptions } from './outcome.js'

useAgent()

function render(props) {
  const target = container()
  const app = mount(Bits, { target, props })
  onTestFinished(() => unmount(app))
  flushSync()
  return (selector) => target.querySelector(selector)
}

test.each(['Switch', 'Checkbox'])('%s works as it is', async (kind) => {
  const options = toolOptions()
  const find = render({ kind, options })
  await expectSaved(options, () => find('button').ariaChecked === 'true', true, { saved: 'on' })
})

describe.each([
  ['RadioGroup', '[aria-checked=true]'],
  ['Select', 'button'],
])('%s', (kind, selector) => {
  test('works with fill', async () => {
    const options = toolOptions({ inputSchema: schemaOf({ type: 'string' }) })
    const find = render({ kind, options, hasFill: true })
    await expectSaved(options, () => find(selector).textContent, 'team')
  })
})
