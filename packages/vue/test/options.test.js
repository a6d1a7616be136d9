import {
  agent,
  callForText,
  deferred,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { defineTool, useWebMCP, useWebMCPForm, useWebMCPTools } from '@webmcp/vue'
import { expect, test, vi } from 'vitest'
import { computed, h, nextTick, ref, shallowRef } from 'vue'
import { BASE, mount, withSetup, withTool } from './app.js'

useAgent()

test.each([
  ['a getter', (user) => () => user.value?.isAdmin],
  ['a ref', (user) => computed(() => user.value?.isAdmin)],
])('`enabled` as %s that gives undefined disables', async (_, enabled) => {
  const user = ref()
  mount(withTool({ enabled: enabled(user) }))
  expect(await toolNames()).toEqual([])
  user.value = { isAdmin: true }
  await nextTick()
  expect(await toolNames()).toEqual(['tool'])
  user.value = undefined
  await nextTick()
  expect(await toolNames()).toEqual([])
})

test('a plain `enabled: undefined` is the default', async () => {
  mount(withTool({ enabled: undefined }))
  expect(await toolNames()).toEqual(['tool'])
})

test.each([
  ['a tool', useWebMCP],
  ['an entry of a list', (options) => useWebMCPTools([options])],
])('the other getters of %s are not read while it is disabled', async (_, use) => {
  const row = ref()
  const options = {
    ...BASE,
    description: () => `Edits ${row.value.name}.`,
    name: computed(() => `edit_${row.value.name}`),
    enabled: () => !!row.value,
  }
  mount(withSetup(() => use(options)))
  for (const name of ['a', undefined, 'b']) {
    row.value = name && { name }
    await nextTick()
    const tools = await agent.listTools()
    expect(tools.map((tool) => tool.description)).toEqual(name ? [`Edits ${name}.`] : [])
  }
})

test('a getter that throws withdraws the tool until it can be read again', async () => {
  const row = ref({ name: 'a' })
  const onError = vi.fn()
  mount(
    withTool({ description: () => row.value.name }),
    (app) => (app.config.errorHandler = onError),
  )
  row.value = undefined
  await nextTick()
  expect(await toolNames()).toEqual([])
  expect(onError.mock.lastCall[0]).toBeInstanceOf(TypeError)
  row.value = { name: 'b' }
  await nextTick()
  expect(await agent.listTools()).toMatchObject([{ description: 'b' }])
})

test('a form whose getter throws goes on serving people', async () => {
  const [row, form, execute] = [ref({ name: 'a' }), ref(), vi.fn()]
  const use = () => useWebMCPForm(form, { ...BASE, description: () => row.value.name, execute })
  const Form = withSetup(use, () => h('form', { ref: form }))
  mount(Form, (app) => (app.config.errorHandler = () => {}))
  row.value = undefined
  await nextTick()
  await expect.poll(toolNames).toEqual([])
  form.value.dispatchEvent(new SubmitEvent('submit', { bubbles: true, cancelable: true }))
  expect(execute).toHaveBeenCalledOnce()
})

test('a function that is no setting is not called as a getter', async () => {
  const onSuccess = vi.fn()
  mount(withTool({ onSuccess }))
  expect(await callForText('tool')).toBe('done')
  expect(onSuccess).not.toHaveBeenCalled()
})

test.each([
  ['a ref', (source) => source],
  ['a getter', (source) => () => source.value],
])('`unavailable` follows %s, and `middleware` a ref, without a registration', async (_, from) => {
  const unavailable = ref('The cart is empty.')
  const middleware = shallowRef([])
  const registerTool = spyOnRegistrations()
  mount(withTool({ unavailable: from(unavailable), middleware }))
  expect(await callForText('tool')).toContain('The cart is empty.')
  unavailable.value = undefined
  middleware.value = [async (_call, next) => `${await next()} and seen`]
  await nextTick()
  expect(await callForText('tool')).toBe('done and seen')
  expect(registerTool).toHaveBeenCalledOnce()
})

test('a queued call is refused once the getter of `actsOn` gives another record', async () => {
  const order = ref(1)
  const saved = deferred()
  const notes = []
  const execute = () => (notes.push(order.value), saved.promise)
  let tool
  mount(withSetup(() => (tool = useWebMCP({ ...BASE, actsOn: () => order.value, execute }))))
  const calls = [tool.call(), tool.call()]
  await expect.poll(() => notes).toEqual([1])
  order.value = 2
  saved.resolve('saved')
  expect((await Promise.all(calls)).map((answer) => !!answer.isError)).toEqual([false, true])
  expect(notes).toEqual([1])
})

test('a list is matched by name, and its entries may hold refs and getters', async () => {
  const names = ref()
  const description = ref('First.')
  const toTool = (name) => defineTool({ name, description, execute: () => name })
  mount(withSetup(() => useWebMCPTools(() => names.value?.map((name) => name && toTool(name)))))
  expect(await toolNames()).toEqual([])
  names.value = ['a', false, 'b']
  await nextTick()
  expect(await toolNames()).toEqual(['a', 'b'])

  const registerTool = spyOnRegistrations()
  names.value = ['c', 'b']
  await nextTick()
  expect(await toolNames()).toEqual(['b', 'c'])
  expect(registerTool).toHaveBeenCalledOnce()
  expect(await callForText('b')).toBe('b')

  description.value = 'Second.'
  await nextTick()
  expect(await agent.listTools()).toMatchObject([
    { description: 'Second.' },
    { description: 'Second.' },
  ])
})
