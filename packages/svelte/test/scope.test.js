import { callForText, isNative, toolNames, useAgent } from '#support/host.js'
import { flushSync } from 'svelte'
import { expect, test } from 'vitest'
import { render } from './app.js'
import Scopes from './Scopes.svelte'

useAgent()

test.each(['useWebMCP', 'useWebMCPTools', 'attachTool', 'an action'])(
  'with %s, the enabled tab answers, through the middleware of each scope',
  async (way) => {
    const { set } = render(Scopes, { way })
    expect(await callForText('save')).toBe('outer(tab(a))')
    flushSync(() => set({ tab: 'b', label: 'new' }))
    expect(await callForText('save')).toBe('new(tab(b))')
    flushSync(() => set({ tab: 'none' }))
    expect(await toolNames()).toEqual(['page'])
  },
)

test('a scope does not reach the components after it', async () => {
  render(Scopes)
  expect(await callForText('page')).toBe('page')
})

test.runIf(isNative)('a form finds its scope', async () => {
  const { set } = render(Scopes, { way: 'attachForm' })
  await expect.poll(toolNames).toEqual(['page', 'save_a'])
  flushSync(() => set({ tab: 'b' }))
  await expect.poll(toolNames).toEqual(['page', 'save_b'])
  expect(await callForText('save_b')).toBe('outer(tab(b))')
})

test('nested dialogs give way to the innermost, even when they open together', async () => {
  const { set } = render(Scopes)
  for (const depth of [1, 2, 1, 0, 2, 0]) {
    flushSync(() => set({ depth }))
    expect(await toolNames()).toEqual([['page', 'save'], ['outer'], ['inner']][depth])
  }
})

test.runIf(isNative)('a dialog is modal no longer once its outro starts', async () => {
  const { set, shown } = render(Scopes, { way: 'outro' })
  for (const depth of [1, 0, 1]) {
    flushSync(() => set({ depth }))
    await expect.poll(toolNames).toEqual(depth ? ['outer'] : ['page', 'save'])
    expect(shown()).toBe('Dialog')
  }
})
