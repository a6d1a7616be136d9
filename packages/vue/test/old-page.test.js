import { agent, callForText, deferred, useAgent } from '#support/host.js'
import { pinned } from '@webmcp/core'
import { useWebMCP, WebMCPScope } from '@webmcp/vue'
import { expect, test } from 'vitest'
import { h, ref, Suspense } from 'vue'
import { BASE, mount, withTool } from './app.js'

useAgent()

test('while <Suspense> keeps the old record on screen, a call for the next does not run', async () => {
  const id = ref(1)
  const loaded = deferred()
  const Order = {
    props: ['id'],
    async setup({ id }) {
      useWebMCP({ ...BASE, execute: () => `deleted ${id}` })
      if (id > 1) await loaded.promise
      return () => h('p')
    },
  }
  const page = () => h(Suspense, () => h(Order, { key: id.value, id: id.value }))
  mount(() => h(WebMCPScope, { actsOn: pinned({ order: id.value }) }, page))
  const pinnedOrder = async () =>
    (await agent.waitForTool('tool')).inputSchema.properties.order.const
  expect(await pinnedOrder()).toBe(1)

  id.value = 2
  await expect.poll(pinnedOrder).toBe(2)
  expect(await callForText('tool', { order: 2 })).toMatch(/^The tool did not run.*still loading/)
  loaded.resolve()
  await expect.poll(() => callForText('tool', { order: 2 })).toBe('deleted 2')
})

test('middleware may be a getter', async () => {
  mount(withTool({ middleware: () => [async (_, next) => `${await next()}, and seen`] }))
  await agent.waitForTool('tool')
  expect(await callForText('tool')).toBe('done, and seen')
})
