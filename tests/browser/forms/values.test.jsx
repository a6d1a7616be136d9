// An agent's spelling of a value, the field's own spelling of it, and `omit`.
import { agent, callForText, failure, useAgent } from '#support/host.js'
import { describe, expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { z } from 'zod'
import { offerHookForm } from './libraries.jsx'
import { offerMarkup } from './markup.js'

useAgent()

const execute = (data) => data.getAll('a').join()
const offer = (fields, options) =>
  offerMarkup(`<form>${fields}<button>Send</button></form>`, { execute, ...options })
const send = (args) => agent.callTool('send', args)
const refusal = (text) => failure(expect.stringContaining(text))

const AIRPORTS = `<select name="a"><option value="">Pick<option value="NAN">Nadi
  <option value="POR">Portland<option value="PWM">portland</select>`

describe.each([
  ['its fields', {}],
  ['a schema', { inputSchema: z.object({ a: z.enum(['NAN', 'POR', 'PWM']) }) }],
  ['a fill', { fill: ({ a }) => void (document.querySelector('select').value = a) }],
])('a form with %s', (_, options) => {
  test('takes a label, another case, and spaces', async () => {
    const { form } = await offer(AIRPORTS, options)
    for (const a of ['Nadi', 'NAN ', 'nan', ' nadi']) {
      expect(await callForText('send', { a })).toBe('NAN')
      form.reset()
    }
  })

  test('refuses a label that two options have, and lists labels beside values', async () => {
    await offer(AIRPORTS, options)
    expect(await send({ a: 'PORTLAND' })).toEqual(refusal('"NAN" (Nadi), "POR" (Portland)'))
  })
})

test('the refusal of a long list has the choices that are like the value', async () => {
  const options = Array.from({ length: 300 }, (_, at) => `<option value="${at}">Place ${at}`)
  await offer(`<select name="a">${options.join('')}<option value="ZW">Zimbabwe</select>`)
  expect(await callForText('send', { a: 'Zimbabve' })).toMatch(/one of "ZW" \(Zimbabwe\).* more\.$/)
})

test.each([
  ['type="date"', '2030-01-31 ', '2030-01-31'],
  ['pattern="\\d{4}"', ' 0150', '0150'],
  ['', ' as it is ', ' as it is '],
  ['placeholder="TT.MM.JJJJ" pattern="[\\d.]+"', '2030-01-02', '02.01.2030'],
  ['aria-label="Due (mm/dd/yyyy)"', '2030-01-02', '01/02/2030'],
  ['value="31/12/2029"', '2030-01-02', '02/01/2030'],
  ['value="01/12/2029"', '2030-01-02', '2030-01-02'],
  ['value="1.200,00"', '18.75', '18,75'],
  ['placeholder="0,00"', 1.875, '1,875'],
  ['lang="de"', '1.875', '1.875'],
])('<input %s> takes %j as %j', async (attributes, a, saved) => {
  await offer(`<input name="a" ${attributes}>`)
  expect(await callForText('send', { a })).toBe(saved)
})

test.each([
  ['', 2 ** 62, 'Send it as a string'],
  ['type="number"', '3400412345678901237', 'more digits'],
  ['placeholder="dd/mm/yyyy"', '2030-02-31', 'a day that exists'],
  ['value="1.200,00"', '1.875', 'Send "1,875" or "1875"'],
  ['lang="de"', 1.875, 'Send "1,875" or "1875"'],
])('<input %s> refuses %j', async (attributes, a, reason) => {
  await offer(`<input name="a" ${attributes}>`)
  expect(await send({ a })).toEqual(refusal(reason))
})

test("a library gets a German number through the app's own handler, and no clamped one", async () => {
  const setValueAs = (text) => Math.min(Number(`${text}`.replace(',', '.')), 100)
  const Price = ({ form }) => <input placeholder="0,00" {...form.register('a', { setValueAs })} />
  const inputSchema = z.object({ a: z.number() })
  const tool = await offerHookForm(Price, {}, { inputSchema })
  expect(await callForText('sign_up', { a: 18.75 })).toBe('saved')
  expect(await agent.callTool('sign_up', { a: 500 })).toEqual(refusal('left it at 100'))
  expect(tool.execute.mock.calls).toMatchObject([[{ a: 18.75 }, {}]])
})

test('a change to a field or a value outside the schema is told by name', async () => {
  function Order({ form: { register, setValue } }) {
    const onChange = () => (setValue('total', '30'), setValue('tax', 6))
    return [
      <input key="a" {...register('a', { onChange })} />,
      <input key="total" {...register('total')} />,
    ]
  }
  await offerHookForm(Order, {}, { inputSchema: z.object({ a: z.string() }) })
  const { content } = await agent.callTool('sign_up', { a: 'x' })
  expect(content[1].text).toMatch(/became:\ntotal: "\(private\)"\ntax: "\(private\)"$/)
})

test("every other field that changed is named, in the 'json' format too", async () => {
  const others = Array.from({ length: 20 }, (_, at) => `<input name="b${at}">`)
  const { form } = await offer(`<input name="a">${others.join('')}`, { resultFormat: 'json' })
  form.a.onchange = () => form.querySelectorAll('[name^=b]').forEach((one) => (one.value = '1'))
  expect(JSON.stringify(await send({ a: 'x' }))).toMatch(/"x".*b0: .*b19/)
})

describe('omit', () => {
  test.each([
    ['its fields', undefined],
    ['a schema', z.object({ a: z.string(), 'rows[0][cost]': z.string() })],
  ])('works on a plain form with %s', async (_, inputSchema) => {
    const { schema } = await offer('<input name="a"><input name="rows[0][cost]">', {
      omit: ['rows.cost'],
      inputSchema,
    })
    expect(Object.keys((await schema()).properties)).toEqual(['a'])
    expect(await send({ a: 'x', 'rows[0][cost]': '1' })).toEqual(refusal('is not a field'))
    expect(await callForText('send', { a: 'x' })).toBe('x')
  })

  test("reaches into a library's rows, whose omitted values stay", async () => {
    const Rows = ({ form }) =>
      ['name', 'count', 'cost'].map((key) => (
        <input key={key} {...form.register(`rows.0.${key}`)} />
      ))
    const row = z.object({ name: z.string(), count: z.string(), cost: z.string() })
    const tool = await offerHookForm(
      Rows,
      { defaultValues: { rows: [{ name: 'tea', count: '1', cost: '7' }] } },
      { inputSchema: z.object({ rows: z.array(row) }), omit: ['rows.cost'] },
    )
    const call = (rows) => agent.callTool('sign_up', { rows })
    expect(JSON.stringify((await agent.waitForTool('sign_up')).inputSchema)).not.toContain('cost')
    const costly = [{ name: 'tea', count: '1', cost: '0' }]
    expect(await call(costly)).toEqual(refusal('rows.cost: is not a field'))
    expect(await call([{ name: 'jam', count: '2' }])).toEqual(refusal('rows: drops a row'))
    await call([{ name: 'tea', count: '2' }])
    expect(tool.execute.mock.calls).toMatchObject([[{ rows: [{ count: '2', cost: '7' }] }, {}]])
  })
})

describe('a description', () => {
  test('stays as it is while the person types, though the page counts their characters', async () => {
    const { form, find, schema } = await offer(
      '<input name="a" aria-describedby="left"><p id="left">9 left</p>',
    )
    form.a.oninput = () => {
      find('p').textContent = '8 left'
      find('p').insertAdjacentHTML('afterend', '<input name="b">')
    }
    await userEvent.fill(form.a, 'x')
    await expect.poll(async () => (await schema()).properties).toHaveProperty('b')
    expect((await schema()).properties.a.description).toBe('9 left')
  })

  test('of a field in a table without a label has its headers', async () => {
    const { schema } = await offer(
      '<table><thead><tr><th>Product<th>Stock<tbody><tr><th>Tea<td><input name="a"></table>',
    )
    expect((await schema()).properties.a.description).toBe('Tea, Stock')
  })
})
