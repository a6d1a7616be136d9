import { observed } from '#support/calls.js'
import { agent, useAgent } from '#support/host.js'
import { mount } from '#support/inspector.js'
import { expect, test } from 'vitest'
import { describeThePage, offer, readPage, show } from './support.js'

useAgent()

test('the inspector follows what read_page gives without calling it, and shows each block', async () => {
  const { find, texts } = mount()
  const section = find('[aria-label=Page]')
  expect(section.hidden).toBe(true)
  describeThePage()
  const order = { note: '<b>Hi</b>' }
  show('order', order)
  offer({ execute: () => ((order.note = 'Paid'), 'done') })
  const calls = observed()
  await expect.poll(() => section.hidden).toBe(false)
  find('.page').open = true
  await expect.poll(() => texts('.page pre')[0]).toContain('<b>Hi</b>')
  expect(calls).toEqual([])

  await agent.callTool('tool')
  await expect.poll(() => texts('.call h3')).toEqual(['Arguments', 'Result', 'Page block'])
  const [, result, block] = texts('.call pre')
  expect([result, JSON.parse(block)]).toEqual(['done', { context: { order } }])
  await expect.poll(() => JSON.parse(texts('.page pre')[0])).toEqual(await readPage())
})
