// The app's own `fill` is held to what the form then shows.
import { agent, failure, useAgent } from '#support/host.js'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { z } from 'zod'
import { callAndWait, offerMarkup } from './markup.js'

useAgent()

const offer = (fields, options) =>
  offerMarkup(`<form>${fields}<button>Send</button></form>`, options)
const send = (args) => agent.callTool('send', args)
const refusal = (text) => failure(expect.stringContaining(text))

test.each([
  ['number', 50, '10'],
  ['number', -5, '5'],
  ['text', 50, '$10.00'],
])('a call is refused if a %s field makes of %d the value %s', async (type, count, held) => {
  const { form } = await offer(`<input name="count" type="${type}">`, {
    inputSchema: z.object({ count: z.number() }),
    fill: () => void (form.count.value = held),
  })
  expect(await send({ count })).toEqual(refusal(`the page left it at "${held}"`))
})

test('names with brackets are read back, and stay locked', async () => {
  const { form, execute } = await offer(
    '<select name="user[plan]"><option>free</select><input name="user[role]" readonly>',
    {
      inputSchema: z.object({ user: z.object({ plan: z.string(), role: z.string() }).partial() }),
      fill({ user }) {
        for (const key in user) form[`user[${key}]`].value = user[key]
      },
    },
  )
  expect(await send({ user: { plan: 'gold' } })).toEqual(refusal('user[plan]: was set'))
  expect(await send({ user: { role: 'admin' } })).toEqual(refusal('user.role: is locked'))
  expect(execute).not.toHaveBeenCalled()
})

test("its undo does not overwrite the person's typing", async () => {
  const { form } = await offer('<input name="a" value="old"><input name="b" value="old">', {
    autoSubmit: false,
    fill({ a = form.a.value, b = form.b.value }) {
      const before = [form.a.value, form.b.value]
      ;[form.a.value, form.b.value] = [a, b]
      return () => ([form.a.value, form.b.value] = before)
    },
  })
  const { cancel } = await callAndWait('send', { a: '1', b: '2' })
  await userEvent.fill(form.a, 'mine')
  await cancel()
  expect([form.a.value, form.b.value]).toEqual(['mine', 'old'])
})
