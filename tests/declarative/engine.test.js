// The browser's own engine, through each adapter. tests/forms runs the rules of all forms on it too.
import { agent, callForText, isOld, toolNames, useAgent } from '#support/host.js'
import { declarative } from '@webmcp/core/declarative'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { DECLARATIVE_ENTRIES } from '../forms/entries.jsx'
import { offerMarkup } from '../forms/markup.js'
import { FILLED } from '../forms/order.js'

useAgent()

describe.each(DECLARATIVE_ENTRIES)('$name', ({ offer }) => {
  test("the agent's values reach the app's state, and a person's click counts once", async () => {
    let seen
    const order = await offer(({ values }) => ({
      autoSubmit: true,
      execute: () => void (seen = values),
    }))
    const form = order.find('form')
    expect(form.hasAttribute('toolautosubmit')).toBe(!isOld)
    await agent.callTool('order', FILLED)
    expect(seen).toEqual(FILLED)

    await expect.poll(toolNames).toEqual(['order'])
    const onClick = vi.fn()
    form.addEventListener('click', onClick)
    await userEvent.click(order.find('[name=gift]'))
    expect([order.values().gift, onClick.mock.calls.length]).toEqual([false, 1])

    order.unmount()
    expect(form.getAttributeNames()).toEqual([])
  })
})

test('a form has the attributes only while it has the engine', async () => {
  const { form, state, update } = await offerMarkup('<form><input name="a"></form>')
  for (const engine of [undefined, declarative, undefined]) {
    update({ engine })
    await expect.poll(state).toMatchObject({ status: 'registered' })
    expect(form.hasAttribute('toolname')).toBe(!!engine && !isOld)
    expect(await callForText('send', { a: 'x' })).toBe('a=x')
  }
})
