// What is particular to the lazy entries. The other suites run through them too.
import { ENTRIES, LAZY_ENTRIES } from '#support/entries.js'
import {
  agent,
  bareDocument,
  callForText,
  drainQueues,
  spyOnRegistrations,
  textOf,
  useAgent,
} from '#support/host.js'
import { handOvers, unloadLazyEntries } from '#support/lazy.js'
import { definition, LAZY_TREES, scope, tool } from '#support/trees.js'
import { createTool } from '@webmcp/core'
import { createTool as createLazyTool } from '@webmcp/core/lazy'
import { useWebMCP as useSvelteTool } from '@webmcp/svelte/lazy'
import { useWebMCP as useVueTool } from '@webmcp/vue/lazy'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { effectScope, reactive } from 'vue'
import { toState } from '../../support/state.svelte.js'

useAgent()

describe.each(LAZY_ENTRIES)('$name', ({ mount }) => {
  test('tools register in the order in which they started, and then at once', async () => {
    const registerTool = spyOnRegistrations()
    const names = () => [...new Set(registerTool.mock.calls.map(([{ name }]) => name))]
    for (const name of 'cab') mount({ name })
    mount({ name: 'gone' }).unmount()
    expect(names()).toEqual([])
    await agent.listTools()
    expect(names()).toEqual(['c', 'a', 'b'])
    mount({ name: 'later' })
    expect(names()).toContain('later')
  })

  test('a tool of the main entry that started later holds the name', async () => {
    const lazy = mount({ execute: () => 'lazy' })
    const main = ENTRIES[0].mount({ execute: () => 'main' })
    expect(await callForText('tool')).toBe('main')
    await expect.poll(lazy.status).toBe('shadowed')
    main.unmount()
    expect(await callForText('tool')).toBe('lazy')
  })

  test('without a host, no schema is converted', async () => {
    const input = vi.fn(() => ({ type: 'object' }))
    const options = {
      document: await bareDocument(),
      inputSchema: { '~standard': { jsonSchema: { input } } },
    }
    await mount(options).update(options)
    await drainQueues()
    expect(input).not.toHaveBeenCalled()
  })
})

describe.each(LAZY_TREES)('$name', ({ createPage }) => {
  test('a scope that changes while the rest loads still governs its tool', async () => {
    const { render } = createPage()
    const page = (enabled) => render(scope('tab', { enabled }, tool('a')), tool('b'))
    void page(true)
    await page(false)
    await expect.poll(agent.listTools).toMatchObject([{ name: 'b' }])
  })
})

test.each([
  ['Vue', reactive, (options) => effectScope().run(() => useVueTool(options))],
  ['Svelte', toState, (options) => useSvelteTool(() => options)],
])('%s follows a schema that changes in place once the rest has loaded', async (_, wrap, use) => {
  const inputSchema = wrap({ type: 'object', required: [] })
  unloadLazyEntries()
  onTestFinished(use(definition('a', { inputSchema })).stop)
  await agent.waitForTool('a')
  await handOvers()
  inputSchema.required.push('id')
  await expect.poll(agent.listTools).toMatchObject([{ inputSchema: { required: ['id'] } }])
})

test.each([
  ['stays', () => {}, 'a'],
  [
    'moves to another record',
    (lazy, options) => lazy.update({ ...options, actsOn: 2 }),
    /did not run/,
  ],
  ['stops', (lazy) => lazy.stop(), /did not run/],
])('a local call loads the rest, while its tool %s', async (_, change, text) => {
  const options = definition('a', { document: await bareDocument(), actsOn: 1 })
  unloadLazyEntries()
  const lazy = createLazyTool(options)
  onTestFinished(lazy.stop)
  const answer = lazy.call()
  change(lazy, options)
  expect(textOf(await answer)).toMatch(text)
})

test("an agent's answer waits for the lazy tools that its call led to", async () => {
  let opened
  const execute = () => {
    opened = createLazyTool(definition('b'))
  }
  unloadLazyEntries()
  onTestFinished(createTool(definition('a', { execute })).stop)
  onTestFinished(() => opened.stop())
  await agent.callTool('a')
  expect(opened.getSnapshot().status).toBe('registered')
})
