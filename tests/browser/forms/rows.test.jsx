// A form library's lists: rows that an agent edits, adds and removes, and groups of boxes.
import { agent, callForText, container, failure, pause, success, useAgent } from '#support/host.js'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
import * as Switch from '@radix-ui/react-switch'
import { useEffect, useState } from 'react'
import { Controller, useFieldArray } from 'react-hook-form'
import { Field, useForm } from 'vee-validate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { createApp, h, shallowRef } from 'vue'
import { z } from 'zod'
import { offerHookForm } from './libraries.jsx'
import { callAndWait } from './markup.js'
import { TOOL } from './signup.js'

useAgent()

const row = z.object({ name: z.string(), count: z.number(), note: z.string().optional() })
const inputSchema = z.object({ items: z.array(row) })
const TEA = { name: 'tea', count: 1, note: '' }
const JAM = { name: 'jam', count: 1, note: '' }
const find = (selector) => document.querySelector(selector)

function Rows({ form: { register, control } }) {
  return useFieldArray({ control, name: 'items' }).fields.map(({ id }, at) => (
    <p key={id}>
      <input {...register(`items.${at}.name`)} />
      <input {...register(`items.${at}.count`, { valueAsNumber: true })} type="number" />
      <input {...register(`items.${at}.note`)} />
    </p>
  ))
}
const stored = () => [TEA, JAM].map((item) => ({ ...item, sku: `#${item.name}` }))
const offerRows = (options) =>
  offerHookForm(Rows, { defaultValues: { items: stored() } }, { inputSchema, ...options })

test.each([
  ['edits a row', [{ ...TEA, count: 5 }, JAM], ['#tea', '#jam']],
  ['removes the first', [JAM], ['#jam']],
  ['swaps them', [JAM, TEA], ['#jam', '#tea']],
  ['replaces one', [{ name: 'oil', count: 2, note: '' }, JAM], [undefined, '#jam']],
  ['adds one without a note', [TEA, JAM, { name: 'oil', count: 2 }], ['#tea', '#jam', undefined]],
])('a key outside the schema stays with its own row as an agent %s', async (_, items, skus) => {
  const { execute } = await offerRows()
  expect(await callForText('sign_up', { items })).toBe('saved')
  const [saved] = execute.mock.lastCall
  expect(saved).toMatchObject({ items })
  expect(saved.items.map(({ sku }) => sku)).toEqual(skus)
})

test('a call is refused if an edited row could lose its keys outside the schema', async () => {
  const { execute } = await offerRows()
  expect(await send({ ...JAM, note: 'x' })).toEqual(refusal('items: drops a row'))
  expect(execute).not.toHaveBeenCalled()
})

test.each([
  ['edited', [{ ...TEA, count: 5 }, JAM], ([tea, jam]) => [{ ...tea, note: 'mine' }, jam]],
  ['moved', [JAM], ([tea, jam]) => [tea, { ...jam, note: 'mine' }]],
  ['added', [{ ...TEA, name: 'oil' }], (rows) => [...rows, { ...TEA, name: 'oil', note: 'mine' }]],
])(
  'a cancel keeps what the person typed in a row that the agent %s',
  async (_, items, expected) => {
    const { form } = await offerRows({ autoSubmit: false })
    const { cancel } = await callAndWait('sign_up', { items })
    await userEvent.fill(find('[name="items.0.note"]'), 'mine')
    await cancel()
    expect(form.getValues().items).toEqual(expected(stored()))
  },
)

test("a locked field in one of vee-validate's rows cannot be changed", async () => {
  const execute = vi.fn()
  const app = createApp({
    setup() {
      const element = shallowRef()
      const form = useForm({ initialValues: { items: [{ ...TEA }] } })
      useWebMCPVeeForm(element, form, { ...TOOL, inputSchema, execute })
      const fields = [{ name: 'items[0].name' }, { name: 'items[0].count', readonly: true }]
      return () => h('form', { ref: element }, [fields.map((props) => h(Field, props))])
    },
  })
  app.mount(container())
  onTestFinished(() => app.unmount())
  await agent.waitForTool('sign_up')
  expect(await agent.callTool('sign_up', { items: [{ ...TEA, name: 'oil', count: 0 }] })).toEqual(
    failure(expect.stringContaining('count: is locked')),
  )
  expect(execute).not.toHaveBeenCalled()
})

/** `draw` gets the form, and the path of one row. */
function offerList(draw, items, shape, options) {
  function List({ form }) {
    const { fields, swap } = useFieldArray({ control: form.control, name: 'items' })
    return (
      <>
        {fields.map(({ id }, at) => (
          <p key={id}>{draw(form, `items.${at}`)}</p>
        ))}
        <input type="button" value="Swap" onClick={() => swap(0, 1)} />
      </>
    )
  }
  const schema = z.object({ items: z.array(z.object(shape)).optional() })
  return offerHookForm(List, { defaultValues: { items } }, { inputSchema: schema, ...options })
}
const send = (...items) => agent.callTool('sign_up', { items })
const refusal = (text) => failure(expect.stringContaining(text))

const PRICES = { tea: 2, jam: 9 }
function offerOrder() {
  const draw = ({ register, setValue }, path) => {
    const onChange = ({ target }) => setValue(`${path}.price`, PRICES[target.value])
    return (
      <>
        <select {...register(`${path}.name`, { onChange })}>
          <option>tea</option>
          <option>jam</option>
        </select>
        <input {...register(`${path}.note`)} />
        <input {...register(`${path}.price`)} readOnly />
      </>
    )
  }
  const items = ['tea', 'jam'].map((name) => ({ name, note: '', price: PRICES[name] }))
  return offerList(draw, items, {
    name: z.string(),
    note: z.string(),
    price: z.number().optional(),
  })
}
const line = (name, price) => ({ name, note: '', price })

test("an edited row's own handlers run, and the answer says what they changed", async () => {
  const { execute } = await offerOrder()
  const answer = await send(line('tea'), line('tea'))
  expect(execute.mock.lastCall[0].items).toEqual([line('tea', 2), line('tea', 2)])
  expect(answer.content[1].text).toMatch(/\nitems.1.price: 2$/)
})

test.each([
  ['an edited', [line('tea'), line('oil')], 'items.1.name'],
  ['a new', [line('tea'), line('jam'), line('oil')], 'items.2.name'],
])("%s row's select takes only its options", async (_, items, name) => {
  const { execute } = await offerOrder()
  expect(await send(...items)).toEqual(refusal(`${name}: must be one of`))
  expect(execute).not.toHaveBeenCalled()
})

test('a row with a locked field may move, but not change it', async () => {
  const { execute } = await offerOrder()
  expect(await send(line('jam', 1))).toEqual(refusal('price: is locked'))
  await send(line('jam', 9))
  expect(execute.mock.calls).toMatchObject([[{ items: [line('jam', 9)] }, {}]])
})

test('a disabled switch without a name cannot be changed in a row', async () => {
  const drawSwitch = ({ field }) => <Switch.Root disabled checked={field.value} />
  const draw = ({ register, control }, path) => (
    <>
      <input {...register(`${path}.name`)} />
      <Controller name={`${path}.isAdmin`} control={control} render={drawSwitch} />
    </>
  )
  const shape = { name: z.string(), isAdmin: z.boolean() }
  await offerList(draw, [{ name: 'Ada', isAdmin: false }], shape)
  expect(await send({ name: 'Ada', isAdmin: true })).toEqual(refusal('isAdmin: is locked'))
})

const drawName = ({ register }, path) => <input {...register(`${path}.name`)} />

test('rows with dates and lists of their own keep their ids and types', async () => {
  const task = (name, day) => ({ name, due: `2030-01-0${day}`, steps: [{ text: name }] })
  const held = (name, day) => ({ ...task(name, day), due: new Date(`2030-01-0${day}`) })
  const withIds = (one) => ({ ...one, key: one.name, steps: [{ ...one.steps[0], key: 1 }] })
  const { execute } = await offerList(drawName, [held('a', 1), held('b', 2)].map(withIds), {
    name: z.string(),
    due: z.iso.date().transform((text) => new Date(text)),
    steps: z.array(z.object({ text: z.string() })),
  })
  await send(task('b', 2), task('c', 3))
  expect(execute.mock.lastCall[0].items).toEqual([withIds(held('b', 2)), held('c', 3)])
})

test('a row is known by its id, however much of it changes', async () => {
  const items = [1, 2].map((id) => ({ id, name: 'tea', note: `Note ${id}` }))
  const { execute } = await offerList(drawName, items, { id: z.number(), name: z.string() })
  await send({ id: 3, name: 'tea' }, { id: 2, name: 'jam' })
  await send({ id: 2, name: 'oil' })
  expect(execute.mock.calls.map(([saved]) => saved.items.map(({ note }) => note))).toEqual([
    [undefined, 'Note 2'],
    ['Note 2'],
  ])
})

test('a row that is sent without its optional id is a new one', async () => {
  const shape = { ...row.shape, id: z.number().optional() }
  const { execute } = await offerList(drawName, [{ ...TEA, id: 1 }], shape)
  await send(JAM)
  expect(execute.mock.lastCall[0].items).toEqual([JAM])
})

test('a row that the agent leaves as it is may hold a choice that is no longer offered', async () => {
  const draw = ({ register }, path) => (
    <select {...register(`${path}.name`)}>
      <option>tea</option>
      <option disabled>jam</option>
      <option>oil</option>
    </select>
  )
  await offerList(draw, [TEA, JAM], row.shape)
  expect(await send({ ...TEA, name: 'oil' }, JAM)).toEqual(success('saved'))
})

test("a new row's select may load its options, and disable the one that is taken", async () => {
  function Choice({ field }) {
    const [names, setNames] = useState([])
    useEffect(() => void pause().then(() => setNames(['tea', 'jam'])), [])
    const options = names.map((name) => (
      <option key={name} disabled={name === field.value}>
        {name}
      </option>
    ))
    return <select {...field}>{[<option key="" />, options]}</select>
  }
  const draw = ({ control }, path) => (
    <Controller name={`${path}.name`} control={control} render={(props) => <Choice {...props} />} />
  )
  await offerList(draw, [], row.shape)
  expect(await send(JAM)).toEqual(success('saved'))
})

test("a row's record is replaced, and a type that no row shows is left as sent", async () => {
  const items = [{ id: 1, name: 'tea', sizes: { small: 1, large: 2 }, sku: '#tea' }]
  const { execute } = await offerList(drawName, items, {
    id: z.coerce.string(),
    name: z.string(),
    sizes: z.record(z.string(), z.number()),
    due: z.iso.date().transform((text) => new Date(text)),
  })
  const sent = { id: '1', name: 'tea', sizes: { small: 1 }, due: '2030-01-31' }
  await send(sent)
  expect(execute.mock.lastCall[0].items).toEqual([{ ...sent, sku: '#tea' }])
})

test('the custom controls of all rows are set at once', async () => {
  const drawSwitch = ({ field }) => <span role="switch" aria-checked={field.value} />
  const draw = (form, path) => (
    <>
      {drawName(form, path)}
      <Controller name={`${path}.isOn`} control={form.control} render={drawSwitch} />
    </>
  )
  const rows = (isOn) => [1, 2, 3].map((id) => ({ id, name: 'tea', isOn }))
  const shape = { id: z.number(), name: z.string(), isOn: z.boolean() }
  const { form } = await offerList(draw, rows(false), shape)
  const setValue = vi.spyOn(form, 'setValue')
  expect(await send(...rows(true))).toEqual(success('saved'))
  // Each would render all rows again.
  expect(setValue).toHaveBeenCalledOnce()
})

test('a list inside an object must keep its order', async () => {
  function Columns({ form: { watch, setValue } }) {
    const shown = `${watch('view.columns')}`
    useEffect(() => setValue('view.columns', shown.split(',').sort()), [setValue, shown])
    return <output>{shown}</output>
  }
  const schema = z.object({ view: z.object({ columns: z.array(z.string()) }) })
  const defaultValues = { view: { columns: ['a'] } }
  await offerHookForm(Columns, { defaultValues }, { inputSchema: schema })
  expect(await agent.callTool('sign_up', { view: { columns: ['c', 'b'] } })).toEqual(
    refusal('view: was set'),
  )
})

test("what the person types in a new row is told as the person's change", async () => {
  await offerRows({ autoSubmit: false })
  const { answer } = await callAndWait('sign_up', { items: [TEA, JAM, TEA] })
  await userEvent.fill(find('[name="items.2.note"]'), 'mine')
  await userEvent.click(find('button'))
  expect((await answer).content[1].text).toBe(
    'The person changed these values, which became:\nitems.2.note: "mine"',
  )
})

test('a cancel takes nothing back from a row that the person has moved there', async () => {
  const items = [TEA, { ...JAM, count: 5 }]
  const { form } = await offerList(drawName, items, row.shape, { autoSubmit: false })
  const { cancel } = await callAndWait('sign_up', { items: [{ ...TEA, count: 5 }, items[1]] })
  await userEvent.click(find('[value=Swap]'))
  await cancel()
  expect(form.getValues().items[0]).toEqual(items[1])
})

test('a cancel keeps a list of text in its order', async () => {
  const Steps = ({ form: { watch, register } }) =>
    watch('steps').map((_, at) => <input key={at} {...register(`steps.${at}`)} />)
  const { form } = await offerHookForm(
    Steps,
    { defaultValues: { steps: ['one', 'two'] } },
    { inputSchema: z.object({ steps: z.array(z.string()) }), autoSubmit: false },
  )
  const { cancel } = await callAndWait('sign_up', { steps: ['one', 'two', 'three'] })
  await userEvent.fill(find('input'), 'first')
  await cancel()
  expect(form.getValues().steps).toEqual(['first', 'two'])
})

function Rights({ form: { control } }) {
  const draw = ({ field: { name, value, onChange } }) =>
    ['read', 'write', 'share', 'delete'].map((right) => (
      <input
        key={right}
        type="checkbox"
        name={name}
        value={right}
        disabled={right === 'read'}
        checked={value.includes(right)}
        onChange={({ target }) =>
          onChange(target.checked ? [...value, right] : value.filter((one) => one !== right))
        }
      />
    ))
  return <Controller name="rights" control={control} render={draw} />
}
const offerRights = (options) =>
  offerHookForm(
    Rights,
    { defaultValues: { rights: ['read', 'write'] } },
    { inputSchema: z.object({ rights: z.array(z.string()) }), ...options },
  )

test('an agent may repeat a locked box of a group, but not untick it', async () => {
  const { execute } = await offerRights()
  expect(await agent.callTool('sign_up', { rights: ['share'] })).toEqual(
    failure(expect.stringContaining('rights: ')),
  )
  expect(await callForText('sign_up', { rights: ['read', 'share'] })).toBe('saved')
  expect(execute.mock.calls).toMatchObject([[{ rights: ['read', 'share'] }, {}]])
})

test("a cancel takes back the agent's boxes, and leaves the person's", async () => {
  const { form } = await offerRights({ autoSubmit: false })
  const { cancel } = await callAndWait('sign_up', { rights: ['read', 'share'] })
  await userEvent.click(find('[value=delete]'))
  await cancel()
  expect(form.getValues().rights.toSorted()).toEqual(['delete', 'read', 'write'])
})
