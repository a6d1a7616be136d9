import {
  agent,
  callForText,
  container,
  deferred,
  drainQueues,
  isNative,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { useWebMCP, useWebMCPForm } from '@webmcp/vue'
import { type } from 'arktype'
import { createPinia, defineStore } from 'pinia'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  createSSRApp,
  effectScope,
  h,
  KeepAlive,
  nextTick,
  reactive,
  ref,
  shallowRef,
  Suspense,
} from 'vue'
import { renderToString } from 'vue/server-renderer'
import { z } from 'zod'
import { BASE, mount, withTool } from './app.js'

useAgent()

function inScope(options) {
  const scope = effectScope()
  onTestFinished(() => scope.stop())
  return { scope, ...scope.run(() => useWebMCP({ ...BASE, ...options })) }
}

test('a page hidden by KeepAlive offers no tools, nor does a child that mounts in it', async () => {
  const hasChild = ref(false)
  const Child = withTool({ name: 'child' })
  const Page = withTool({ name: 'page' }, () => h('div', [hasChild.value && h(Child)]))
  const Other = { render: () => h('p') }
  const current = shallowRef(Page)
  mount(() => h(KeepAlive, null, [h(current.value)]))
  expect(await toolNames()).toEqual(['page'])

  current.value = Other
  await nextTick()
  expect(await toolNames()).toEqual([])
  hasChild.value = true
  await drainQueues()
  expect(await toolNames()).toEqual([])
  current.value = Page
  await nextTick()
  expect(await toolNames()).toEqual(['child', 'page'])
})

test.runIf(isNative)('a form hidden by KeepAlive is no tool, and returns', async () => {
  const Form = { render: () => h('form', [h('button')]) }
  const Page = {
    setup() {
      const form = ref()
      useWebMCPForm(form, BASE)
      return () => h(Form, { ref: form })
    },
  }
  const isShown = ref(true)
  mount(() => h(KeepAlive, null, [isShown.value ? h(Page) : h('p')]))
  for (const expected of [['tool'], [], ['tool']]) {
    isShown.value = expected.length > 0
    await expect.poll(toolNames).toEqual(expected)
  }
})

test('in a Suspense swap the old route answers until the new one shows', async () => {
  const data = deferred()
  const A = withTool({ execute: () => 'A' })
  const B = {
    async setup() {
      useWebMCP({ ...BASE, execute: () => 'B' })
      await data.promise
      return () => h('p')
    },
  }
  const route = shallowRef(A)
  mount(() => h(Suspense, null, () => h(route.value)))
  route.value = B
  await drainQueues()
  expect(await callForText('tool')).toBe('A')
  data.resolve()
  await drainQueues()
  expect(await callForText('tool')).toBe('B')
})

test('in a scope of its own it starts at once, and ends with the scope', async () => {
  const registerTool = spyOnRegistrations()
  const { scope, isRegistered } = inScope()
  expect(registerTool).toHaveBeenCalledOnce()
  await expect.poll(() => isRegistered.value).toBe(true)
  scope.stop()
  expect([await toolNames(), isRegistered.value]).toEqual([[], false])
})

test("a Pinia store's tool outlives the component that first used it", async () => {
  const useCart = defineStore('cart', () => {
    const count = ref(0)
    const { isRegistered } = useWebMCP({ ...BASE, execute: () => ++count.value })
    return { count, isRegistered }
  })
  let cart
  const User = { setup: () => ((cart = useCart()), () => h('p')) }
  const isShown = ref(true)
  mount(() => isShown.value && h(User), createPinia())
  isShown.value = false
  await nextTick()

  expect(await callForText('tool')).toBe('1')
  expect(cart).toMatchObject({ count: 1, isRegistered: true })
  cart.$dispose()
  expect(await toolNames()).toEqual([])
})

test('stop ends the tool for good', async () => {
  const name = ref('tool')
  const { stop, status } = inScope({ name })
  stop()
  name.value = 'other'
  await nextTick()
  expect([await toolNames(), status.value]).toEqual([[], 'idle'])
})

test('a reactive schema that changes in place registers once, and validates anew', async () => {
  const size = reactive({ enum: ['s'] })
  inScope({ inputSchema: { type: 'object', properties: { size } } })
  expect(await agent.callTool('tool', { size: 'm' })).toMatchObject({ isError: true })

  const registerTool = spyOnRegistrations()
  size.enum.push('m')
  size.enum.push('l')
  await nextTick()
  expect(await callForText('tool', { size: 'm' })).toBe('done')
  expect(registerTool).toHaveBeenCalledOnce()
  expect(size).toEqual({ enum: ['s', 'm', 'l'] })
})

test.each([
  ['an ArkType schema', () => type({ n: 'number' })],
  ['a getter of an ArkType schema', () => () => type({ n: 'number' })],
  ['a deep ref of a Zod schema', () => ref(z.object({ n: z.number() }))],
])('takes %s', async (_, schema) => {
  inScope({ inputSchema: schema() })
  expect((await agent.waitForTool('tool')).inputSchema.required).toEqual(['n'])
  expect(await callForText('tool', { n: 1 })).toBe('done')
  expect(await agent.callTool('tool', { n: 'x' })).toMatchObject({ isError: true })
})

test.each([
  ['in the component', (use) => use()],
  ['in a scope of its own', (use, scope) => scope.run(use)],
])('hydration matches where a page renders isSupported, with the tool %s', async (_, run) => {
  const logs = ['warn', 'error'].map((level) => vi.spyOn(console, level))
  const scope = effectScope()
  const Page = {
    setup() {
      const { isSupported } = run(() => useWebMCP(BASE), scope)
      return () => h('p', String(isSupported.value))
    },
  }
  const target = container()
  target.innerHTML = '<p>false</p>'
  const app = createSSRApp(Page)
  app.mount(target)
  onTestFinished(() => (app.unmount(), scope.stop()))
  await expect.poll(() => target.textContent).toBe('true')
  for (const log of logs) expect(log).not.toHaveBeenCalled()
})

test('rendering to a string registers nothing, even where there is a host', async () => {
  expect(await renderToString(createSSRApp(withTool()))).toBe('<p></p>')
  expect(await toolNames()).toEqual([])
})
