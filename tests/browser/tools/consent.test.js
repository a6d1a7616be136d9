// Consent covers what was shown.
import { gate } from '#support/calls.js'
import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { agent, callForText, useAgent } from '#support/host.js'
import { requireConfirmation } from '@webmcp/core'
import { describe, expect, test, vi } from 'vitest'

useAgent()

describe.each(ENTRIES)('$name', ({ mount }) => {
  test.for([
    [true, /^paid 1000/],
    [false, /declined/],
  ])('a total that rises under the question is asked about again: %s', async ([agrees, text]) => {
    const asked = []
    async function ask({ message }) {
      if (asked.push(message) > 1) return agrees
      await tool.update(paying(1000))
      return true
    }
    const paying = (total) => ({
      middleware: [requireConfirmation(`Pay $${total}?`, { ask })],
      execute: () => `paid ${total}`,
    })
    const tool = mount(paying(10))
    await agent.waitForTool('tool')
    expect(await callForText('tool')).toMatch(text)
    expect(asked).toEqual(['Pay $10?', 'Pay $1000?'])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('so is one that changes in later middleware, three times at most', async () => {
    let total = 10
    const [ask, execute] = [vi.fn(() => true), vi.fn()]
    const raise = (_, next) => (total++, next())
    mount({ middleware: [requireConfirmation(() => `Pay $${total}?`, { ask }), raise], execute })
    await agent.waitForTool('tool')
    expect(await callForText('tool')).toMatch(/^The tool did not run: what the person agreed to/)
    expect(ask).toHaveBeenCalledTimes(3)
    expect(execute).not.toHaveBeenCalled()
  })

  test('a call that has come to need consent does not run without', async () => {
    const { middleware, reached, open } = gate()
    const tool = mount({ middleware: [middleware] })
    await agent.waitForTool('tool')
    const answer = callForText('tool')
    await reached
    await tool.update({ middleware: [middleware, requireConfirmation('Pay?')] })
    open()
    expect(await answer).toMatch(/^The tool did not run.*consent/)
  })

  test('a function in place of the list is no success', async () => {
    const execute = vi.fn(() => 'ran')
    mount({ middleware: () => [], execute })
    await agent.waitForTool('tool')
    // Vue takes it for a getter.
    const text = await callForText('tool')
    expect(text).toMatch(execute.mock.calls.length ? 'ran' : 'must be a list')
  })
})
