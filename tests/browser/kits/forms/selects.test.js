// Selects in the states that the kits' whole forms do not have: empty, remote, and under the app's `fill`.
import { agent, callForText, container, pause, textOf, useAgent } from '#support/host.js'
import { createFormTool, describePage } from '@webmcp/core'
import { ElOption, ElSelect } from 'element-plus'
import 'element-plus/dist/index.css'
import { expect, onTestFinished, test } from 'vitest'
import { createApp, h, ref } from 'vue'
import { PLANS } from './apps/choices.js'
import { schemaOf, toolOptions } from './outcome.js'

useAgent()

async function offerSelect(props, { initial, items = ref(PLANS), options } = {}) {
  const root = container()
  const model = ref(initial)
  const bound = () => ({
    name: 'value',
    modelValue: model.value,
    'onUpdate:modelValue': (value) => (model.value = value),
    ...props,
  })
  const drawOptions = () => items.value.map((one) => h(ElOption, { key: one.value, ...one }))
  const app = createApp({
    render: () => h('form', [h(ElSelect, bound(), drawOptions), h('button', 'Save')]),
  })
  app.mount(root)
  onTestFinished(() => app.unmount())
  const all = toolOptions({ execute: (data) => `${data.getAll('value')}`, ...options?.(model) })
  onTestFinished(createFormTool(root.firstChild, all).stop)
  await agent.waitForTool('save')
  return model
}

const send = (value) => agent.callTool('save', { value })
const refusing = () => ({ middleware: [() => new Error('No')] })

test('the schema follows options that arrive later', async () => {
  const items = ref([])
  await offerSelect({}, { items })
  items.value = PLANS
  const labels = async () => (await agent.waitForTool('save')).inputSchema.properties.value.enum
  await expect.poll(labels).toEqual(['Free', 'Team', 'Team plus'])
})

test('a remote search is typed, and waited for', async () => {
  const items = ref([])
  const remoteMethod = (query) => query && pause(100).then(() => (items.value = PLANS))
  const model = await offerSelect({ filterable: true, remote: true, remoteMethod }, { items })
  await send('Team')
  expect(model.value).toBe('p1')
})

test.each([
  ['clearable', { clearable: true }, undefined, 'Team'],
  ['multiple', { multiple: true }, [], ['Team']],
])('an empty %s select is emptied again after a refusal', async (_, props, initial, sent) => {
  const model = await offerSelect(props, { initial, options: refusing })
  expect(textOf(await send(sent))).not.toContain('put back')
  expect(model.value).toEqual(initial)
})

test('one that no person could empty is named in the refusal', async () => {
  await offerSelect({}, { options: refusing })
  expect(textOf(await send('Team'))).toContain('could not be put back as they were: value')
})

test.each([{}, { filterable: true }])(
  'with fill, execute and read_page get the real value (%o)',
  async (props) => {
    onTestFinished(describePage())
    const options = (model) => ({
      inputSchema: schemaOf({ type: 'string', enum: ['p0', 'p1'] }),
      fill: ({ value }) => void (model.value = value),
    })
    await offerSelect(props, { initial: 'p0', options })
    expect((await send('p1')).content[0].text).toBe('p1')
    expect(await callForText('read_page')).toMatch(/"value": ?"p1"/)
  },
)
