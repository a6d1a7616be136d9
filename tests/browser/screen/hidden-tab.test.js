// A page that needs an animation frame to finish, in a tab that gets none.
import { agent, callForText, useAgent } from '#support/host.js'
import { offer } from '#support/screen.js'
import { describe, expect, test } from 'vitest'
import { AUTO, offerPage } from '../forms/marked.js'

useAgent()

describe.runIf(document.hidden)('in a hidden tab', () => {
  test('a write that the page could not finish says so, and so does each read after it', async () => {
    let total = 1
    offer('read', { annotations: { readOnlyHint: true }, execute: () => total })
    offer('add', { execute: () => void requestAnimationFrame(() => total++) })
    offer('other')
    expect(await callForText('read')).toBe('1')
    expect(await callForText('add')).toContain('The browser tab is hidden')
    expect(await callForText('read')).toMatch(/^1.*may be out of date/)
    expect(await callForText('other')).toBe('done')
  })

  async function order(field, schedule) {
    const { form, handler } = await offerPage(
      `<form ${AUTO}><input name="count" value="1">${field}<button>Order</button></form>`,
    )
    const update = () => (form.elements[1].value = form.count.value * 10)
    form.addEventListener('input', () => schedule(update))
    const answer = await agent.callTool('send', { count: '3' })
    return { answer, handler, form }
  }

  test.for(['<input name="due" value="10" readonly>', '<input name="total" type="hidden">'])(
    'a form is not sent with an old total in %s',
    async (field) => {
      const { answer, handler, form } = await order(field, requestAnimationFrame)
      expect(answer.content[0].text).toContain('did not run: the browser tab is hidden')
      expect([handler.mock.calls.length, form.count.value]).toEqual([0, '1'])
    },
  )

  test('a form is sent if its total is up to date, whatever else waits for a frame', async () => {
    const { handler } = await order('<input name="total" readonly>', (update) => {
      requestAnimationFrame(() => {})
      update()
    })
    expect(handler).toHaveBeenCalledOnce()
  })
})
