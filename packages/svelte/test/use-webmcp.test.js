import {
  agent,
  callForText,
  deferred,
  isNative,
  pause,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { attachTool, useWebMCP, useWebMCPPending, useWebMCPTools } from '@webmcp/svelte'
import { flushSync } from 'svelte'
import { expect, onTestFinished, test, vi } from 'vitest'
import { BASE, render } from './app.js'
import Crash from './Crash.svelte'
import Offer from './Offer.svelte'
import Row from './Row.svelte'
import { Cart, inEffectRoot, state } from './runes.svelte.js'
import Setup from './Setup.svelte'

useAgent()

test('its state is reactive, and `call` and `stop` work', async () => {
  const saved = deferred()
  const options = state({ ...BASE, execute: () => saved.promise })
  let tool
  function use() {
    tool = useWebMCP(() => options)
    return () => `${tool.status} ${tool.isExecuting}`
  }
  const { shown } = render(Setup, { use })
  await expect.poll(shown).toBe('registered false')
  const answer = tool.call()
  await expect.poll(shown).toBe('registered true')
  saved.resolve('saved')
  expect(await answer).toEqual({ content: [{ type: 'text', text: 'saved' }] })
  expect(shown()).toBe('registered false')

  tool.stop()
  flushSync(() => (options.name = 'other'))
  expect([await toolNames(), shown()]).toEqual([[], 'idle false'])
})

test.each(['useWebMCP', 'useWebMCPTools', 'attachTool'])(
  '%s registers again only for a change that an agent sees',
  async (way) => {
    const registerTool = spyOnRegistrations()
    const options = state({ ...BASE, inputSchema: { properties: { size: { enum: ['s'] } } } })
    render(Offer, { way, options })
    flushSync(() => (options.unavailable = 'Sold out.'))
    expect(await callForText('tool')).toContain('Sold out.')
    flushSync(() => Object.assign(options, { unavailable: false, execute: () => 'new' }))
    expect(await callForText('tool')).toBe('new')
    expect(registerTool).toHaveBeenCalledOnce()

    flushSync(() => options.inputSchema.properties.size.enum.push('m'))
    expect(await callForText('tool', { size: 'm' })).toBe('new')
    expect(registerTool).toHaveBeenCalledTimes(2)
  },
)

test.each(['useWebMCP', 'useWebMCPTools', 'attachTool', ...(isNative ? ['attachForm'] : [])])(
  'the options of %s are not read once the block that guards them has closed',
  async (way) => {
    const { set } = render(Row, { way })
    for (const name of ['b', undefined, 'c']) {
      flushSync(() => set(name && { name }))
      const descriptions = async () => (await agent.listTools()).map((tool) => tool.description)
      await expect.poll(descriptions).toEqual(name ? [name] : [])
    }
  },
)

test('an attachment reports its state', async () => {
  const onStateChange = vi.fn()
  const attachment = attachTool(() => ({ ...BASE, onStateChange }))
  onTestFinished(inEffectRoot(() => onTestFinished(attachment(document.body))))
  await expect.poll(() => onStateChange.mock.lastCall[0].status).toBe('registered')
})

test('in a module it starts at once, follows state, and lasts until `stop`', async () => {
  const { tool } = new Cart()
  expect(await callForText('add')).toBe('1')
  expect(await agent.listTools()).toMatchObject([{ description: 'Adds to the 1 in the cart.' }])
  expect(tool.isRegistered).toBe(true)
  tool.stop()
  expect(await toolNames()).toEqual([])
})

test('in `$effect.root` it ends with the root', async () => {
  const destroy = inEffectRoot(() => new Cart())
  expect(await callForText('add')).toBe('1')
  expect(await agent.listTools()).toMatchObject([{ description: 'Adds to the 1 in the cart.' }])
  destroy()
  await expect.poll(toolNames).toEqual([])
})

test('useWebMCPPending holds an answer until the data and its tools have come', async () => {
  const query = state({ isLoading: false, reports: undefined })
  function execute() {
    query.isLoading = true
    void pause().then(() => Object.assign(query, { isLoading: false, reports: ['sales'] }))
  }
  function use() {
    useWebMCP(() => ({ ...BASE, execute }))
    useWebMCPPending(() => query.isLoading)
    useWebMCPTools(() => query.reports?.map((name) => ({ ...BASE, name })))
  }
  render(Setup, { use })
  await callForText('tool')
  expect(await toolNames()).toEqual(['sales', 'tool'])
})

test('a call that breaks a boundary is answered', async () => {
  const { shown } = render(Crash, { hasBoundary: true })
  expect([await callForText('tool'), shown()]).toEqual(['done', 'failed'])
})

test.runIf(isNative)('a call that breaks the page, with no boundary, is answered', async () => {
  const onError = vi.fn((event) => event.preventDefault())
  window.addEventListener('error', onError)
  onTestFinished(() => window.removeEventListener('error', onError))
  render(Crash)
  expect(await callForText('tool')).toMatch(/^The tool may have run.*the page failed.*done$/)
  expect(onError).toHaveBeenCalled()
})

test.each([
  ['useWebMCP', useWebMCP],
  ['useWebMCPTools', useWebMCPTools],
  ['attachTool', attachTool],
])('%s says so when it is given no function', (_, use) => {
  expect(() => use(BASE)).toThrow('a function')
})

test.each(['useWebMCP', 'useWebMCPTools', 'attachTool', 'an action'])(
  'with %s, an instance of a class keeps its private fields',
  async (way) => {
    class Counter {
      name = 'count'
      description = 'Counts.'
      #count = 0
      execute() {
        return `${++this.#count}`
      }
    }
    render(Offer, { way, options: new Counter() })
    await expect.poll(toolNames).toEqual(['count'])
    expect(await callForText('count')).toBe('1')
  },
)
