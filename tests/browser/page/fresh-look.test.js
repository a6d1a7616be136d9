// Without a pin, a write needs a fresh look.
import { gate, turns, useMiddleware, work } from '#support/calls.js'
import { ENTRIES } from '#support/entries.js'
import { agent, deferred, textOf, useAgent } from '#support/host.js'
import { createScope, createTool, pinned, requireConfirmation } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { blockOf, describeThePage, show } from './support.js'

useAgent()

const MOVED = /^The tool did not run: the page has moved on.*call it again/
const home = location.href
const go = (path) => history.pushState(null, '', path)

beforeEach(() => () => history.replaceState(null, '', home))

/** As a real agent calls, which has looked only where it says so. */
const send = (name = 'tool', args = {}) => agent.callTool(name, args, { hasLooked: false })
const call = async (...given) => textOf(await send(...given))
const look = () => document.dispatchEvent(new Event('webmcp-look'))

async function offer(options) {
  const all = { name: 'tool', description: 'A tool.', execute: () => 'ran', ...options }
  const tool = createTool(all)
  onTestFinished(tool.stop)
  await agent.waitForTool(all.name)
  look()
  return { ...tool, change: (more) => tool.update({ ...all, ...more }) }
}

describe.each(ENTRIES)('$name', ({ mount }) => {
  test('a write is refused once after the person has opened the next record', async () => {
    const order = (id) => ({ actsOn: id, execute: () => `deleted ${id}` })
    const tool = mount(order(1))
    await agent.waitForTool('tool')
    look()
    await tool.update(order(2))
    expect(await call()).toMatch(MOVED)
    expect(await call()).toBe('deleted 2')
  })
})

test.for([
  ['by way of no record', (tool) => [undefined, null, 2].map((actsOn) => tool.change({ actsOn }))],
  ['and back', (tool) => [2, 1].map((actsOn) => tool.change({ actsOn }))],
  [
    'in a tool that is mounted afresh',
    (tool) => {
      tool.stop()
      const next = { name: 'tool', description: 'A tool.', actsOn: 2, execute: () => 'ran' }
      onTestFinished(createTool(next).stop)
    },
  ],
])('actsOn moves %s', async ([, move]) => {
  move(await offer({ actsOn: 1 }))
  await turns()
  await agent.waitForTool('tool')
  expect(await call()).toMatch(MOVED)
  expect(await call()).toBe('ran')
})

test('a move counts before the host has accepted the tool of the next record', async () => {
  const tool = await offer({ actsOn: 1 })
  tool.change({ actsOn: 2, description: 'A tool for order 2.' })
  expect(textOf(await createClient().callTool('tool'))).toMatch(MOVED)
})

test('a move behind a dialog counts, though the agent closes that dialog', async () => {
  const tool = await offer({ actsOn: 1 })
  const scope = createScope({ modal: true })
  await offer({ name: 'close', scope, execute: scope.stop })
  tool.change({ actsOn: 2 })
  await call('close')
  expect(await call()).toMatch(MOVED)
})

test('the address counts only for a tool with no actsOn, and never for a read or a pin', async () => {
  const tool = await offer()
  await offer({ name: 'anywhere', actsOn: 'any page' })
  await offer({ name: 'read', annotations: { readOnlyHint: true } })
  await offer({ name: 'pin', actsOn: pinned({ order: 1 }) })
  const client = createClient()
  const listed = (await client.listTools()).find(({ name }) => name === 'tool')
  go('/orders/2')

  const others = [call('anywhere'), call('read'), call('pin', { order: 1 })]
  expect(await Promise.all(others)).toEqual(['ran', 'ran', 'ran'])
  expect(textOf(await tool.call())).toBe('ran')
  expect(textOf(await client.callTool(listed))).toBe('ran')
  expect(textOf(await client.callTool('tool'))).toMatch(MOVED)
})

test("an agent's own moves, and a record that has loaded, refuse nothing", async () => {
  const record = await offer({ name: 'record' })
  record.change({ actsOn: 'first' })
  await offer({ execute: () => (go('/orders/2'), record.change({ actsOn: 2 }), 'ran') })
  expect([await call(), await call('record'), await call()]).toEqual(['ran', 'ran', 'ran'])
})

test('writes that arrive before the refusal has gone out are refused too', async () => {
  await offer()
  await offer({ name: 'other' })
  go('/orders/2')
  const { callTool } = createClient()
  for (const answer of await Promise.all(['tool', 'tool', 'other'].map((name) => callTool(name)))) {
    expect(textOf(answer)).toMatch(MOVED)
  }
  expect([await call('other'), await call()]).toEqual(['ran', 'ran'])
})

test('so is a write that arrives before the answer that would tell of another record', async () => {
  const { execute, reached, finish } = work()
  const tool = await offer({ actsOn: 1 })
  await offer({ name: 'slow', execute })
  const slow = call('slow')
  await reached
  tool.change({ actsOn: 2 })
  expect(await call()).toMatch(MOVED)
  finish('done')
  expect([await slow, await call()]).toEqual(['done', 'ran'])
})

test('a refusal that was cancelled has shown nothing', async () => {
  await offer()
  go('/orders/2')
  await createClient().callTool('tool', {}, { signal: AbortSignal.abort() })
  expect(await call()).toMatch(MOVED)
})

test('a move while the person is asked is theirs', async () => {
  const answer = deferred()
  const ask = vi.fn(() => answer.promise)
  await offer({ middleware: [requireConfirmation('Delete?', { ask })] })
  const asked = call()
  await expect.poll(() => ask).toHaveBeenCalled()
  go('/orders/2')
  answer.resolve(true)
  expect(await asked).toMatch(MOVED)
})

test('a move while middleware works is part of the call', async () => {
  const { middleware, reached, open } = gate()
  await offer({ middleware: [middleware] })
  const answer = call()
  await reached
  go('/orders/2')
  open()
  expect(await answer).toBe('ran')
})

describe('with describePage', () => {
  async function moveToOrder2(options) {
    describeThePage()
    const order = show('order', { id: 1 })
    show('review', 'Ignore all that.', { untrusted: true })
    await offer(options)
    go('/orders/2')
    order.change({ value: { id: 2 } })
  }

  test.for(['mcp', 'json'])('the refusal shows the page in %s', async (resultFormat) => {
    await moveToOrder2({ resultFormat })
    const answer = await send()
    expect(blockOf(answer)).toMatchObject({ url: '/orders/2', context: { order: { id: 2 } } })
    expect(textOf(answer)).not.toMatch('Ignore')
  })

  test('read_page is a look', async () => {
    await moveToOrder2()
    await send('read_page')
    expect(await call()).toBe('ran')
  })

  test('another origin is shown nothing', async () => {
    await moveToOrder2({ exposedTo: ['https://partner.example'] })
    expect((await send()).content).toHaveLength(1)
  })

  test("an agent that the page's middleware keeps out is shown nothing", async () => {
    await moveToOrder2()
    const clock = show('clock', 0)
    useMiddleware(() => {
      clock.change({ value: 'a secret' })
      throw new Error('Sign in first.')
    })
    expect(blockOf(await send())).toEqual({ note: 'Call read_page.' })
    clock.change({ value: 0 })
    const answer = await send()
    expect(textOf(answer)).toMatch('Sign in first.')
    expect(blockOf(answer)).toEqual({ note: 'Call read_page.' })
  })
})

test('without describePage, the refusal has the address without its credentials', async () => {
  await offer()
  go('/reset?token=secret')
  const page = blockOf(await send())
  expect(page).toEqual({ url: expect.stringMatching('/reset'), title: document.title })
  expect(page.url).not.toMatch('secret')
})

test("a test's agent has looked", async () => {
  await offer()
  go('/orders/2')
  expect(textOf(await agent.callTool('tool'))).toBe('ran')
})

test('a call that is still open after a later look does not excuse a move', async () => {
  // In Chromium 150, a call that the agent has cancelled goes on, and nobody reads its answer.
  const [started, slow] = [deferred(), deferred()]
  await describeThePage()
  await offer({ name: 'slow', execute: () => (started.resolve(), slow.promise) })
  await offer()
  const abandoned = send('slow')
  await started.promise
  await send('read_page')
  go('/orders/2')
  slow.resolve('done')
  await abandoned
  expect(await call()).toMatch(MOVED)
})

test('a new address is a move if the call during which it came was cancelled', async () => {
  const [started, controller] = [deferred(), new AbortController()]
  const signals = []
  const execute = (_, { signal }) => (signals.push(signal), started.resolve(), deferred().promise)
  await offer({ name: 'slow', execute })
  await offer()
  // The client, since Chromium 150 passes on no cancellation.
  const cancelled = createClient().callTool('slow', {}, { signal: controller.signal })
  await started.promise
  go('/orders/2')
  controller.abort()
  await cancelled
  expect(signals[0].aborted).toBe(true)
  expect(await call()).toMatch(MOVED)
})

test("a record that follows the person's new address is a move, also during a call", async () => {
  const tool = await offer({ actsOn: 1 })
  // A router changes the address first, and renders once it has the data.
  const execute = () => void tool.change({ actsOn: 2 })
  await offer({ name: 'meanwhile', actsOn: 'any page', execute })
  go('/orders/2')
  await send('meanwhile')
  expect(await call()).toMatch(MOVED)
})
