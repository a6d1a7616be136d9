// What agents may neither read nor set in a form.
import { agent, callForText, failure, useAgent } from '#support/host.js'
import { describePage } from '@webmcp/core'
import { useState } from 'react'
import { Controller } from 'react-hook-form'
import { expect, onTestFinished, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { z } from 'zod'
import { offerHookForm } from './libraries.jsx'
import { offerMarkup } from './markup.js'

useAgent()

async function readValues() {
  onTestFinished(describePage())
  await agent.waitForTool('read_page')
  return Object.values(JSON.parse(await callForText('read_page')).forms)[0].values
}
const inputs =
  (...names) =>
  ({ form }) =>
    names.map((name) => <input key={name} {...form.register(name)} />)
const refusal = (text) => failure(expect.stringContaining(text))

test('a private field stays so once its step has left the page', async () => {
  function Steps({ form: { register } }) {
    const [isFirst, setIsFirst] = useState(true)
    return (
      <>
        {isFirst && <input {...register('card')} autoComplete="cc-number" />}
        <input type="button" value="Next" onClick={() => setIsFirst(false)} />
      </>
    )
  }
  const inputSchema = z.object({ card: z.string(), name: z.string() })
  await offerHookForm(Steps, { defaultValues: { card: '4242', name: 'Ada' } }, { inputSchema })
  await userEvent.click(document.querySelector('[value=Next]'))
  expect(await readValues()).toEqual({ name: 'Ada' })
})

test('a private control without a name keeps a value of any type', async () => {
  const draw = ({ field }) => <input data-webmcp-private value={field.value} readOnly />
  const Fields = ({ form }) => <Controller name="pay" control={form.control} render={draw} />
  const inputSchema = z.object({ pay: z.number(), name: z.string() })
  await offerHookForm(Fields, { defaultValues: { pay: 900, name: 'Ada' } }, { inputSchema })
  expect(await readValues()).toEqual({ name: 'Ada' })
})

test('a key that is not in the schema is neither read nor quoted', async () => {
  const defaultValues = { items: [{ cost: 7, name: 'tea' }] }
  const inputSchema = z.object({ items: z.array(z.object({ name: z.string() })) })
  await offerHookForm(inputs('items.0.name'), { defaultValues }, { inputSchema, fill() {} })
  expect(await readValues()).toEqual({ items: [{ name: 'tea' }] })
  expect(await callForText('sign_up', { items: [] })).toMatch(/items: did not keep the value.$/)
})

test('a schema may name a field by its whole path', async () => {
  const inputSchema = z.object({ 'address.city': z.string() })
  const defaultValues = { address: { city: 'Oslo' } }
  await offerHookForm(inputs('address.city'), { defaultValues }, { inputSchema })
  expect(await readValues()).toEqual({ 'address.city': 'Oslo' })
})

test('omit covers the fields inside an object', async () => {
  const defaultValues = { name: 'Ada', bank: { iban: 'NO93' } }
  await offerHookForm(inputs('name', 'bank.iban'), { defaultValues }, { omit: ['bank'] })
  const { properties } = (await agent.waitForTool('sign_up')).inputSchema
  expect([Object.keys(properties), await readValues()]).toEqual([['name'], { name: 'Ada' }])
  expect(await agent.callTool('sign_up', { 'bank.iban': 'x' })).toEqual(refusal('is not a field'))
})

test('omit reaches into an object that may be null, which then may not be', async () => {
  const address = z.object({ city: z.string(), zip: z.string() }).nullable()
  await offerHookForm(
    inputs('address.city', 'address.zip'),
    { defaultValues: { address: { city: 'Oslo', zip: '1' } } },
    { inputSchema: z.object({ address }), omit: ['address.zip'] },
  )
  expect(JSON.stringify((await agent.waitForTool('sign_up')).inputSchema)).not.toContain('zip')
  expect(await agent.callTool('sign_up', { address: null })).toEqual(refusal('address.zip: '))
  expect(await callForText('sign_up', { address: { city: 'Lund' } })).toBe('saved')
})

test('a hidden field does not make a box of the same name private', async () => {
  const { form } = await offerMarkup(`<form><input name="plan">
    <input name="renew" type="hidden" value="0"><input name="renew" type="checkbox"></form>`)
  form.plan.onchange = () => (form.renew[1].checked = true)
  expect((await agent.callTool('send', { plan: 'team' })).content[1].text).toMatch(/renew: true$/)
})
