// A form library's lists: rows that an agent edits, adds and removes, and groups of boxes.
import { agent, callForText, container, failure, useAgent } from '#support/host.js'
import { useWebMCPVeeForm } from '@webmcp/vue/vee-validate'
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
  ['removes one and edits the next', [{ ...JAM, note: 'x' }], [undefined]],
  ['adds one without a note', [TEA, JAM, { name: 'oil', count: 2 }], ['#tea', '#jam', undefined]],
])('a key outside the schema stays with its own row as an agent %s', async (_, items, skus) => {
  const { execute } = await offerRows()
  expect(await callForText('sign_up', { items })).toBe('saved')
  const [saved] = execute.mock.lastCall
  expect(saved).toMatchObject({ items })
  expect(saved.items.map(({ sku }) => sku)).toEqual(skus)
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
    await expect.poll(() => form.getValues().items).toEqual(expected(stored()))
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
    failure(expect.stringContaining('items.0.count: is locked')),
  )
  expect(execute).not.toHaveBeenCalled()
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
  await expect.poll(() => form.getValues().rights.toSorted()).toEqual(['delete', 'read', 'write'])
})
