import {
  agent,
  callForText,
  container,
  isNative,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { webmcp } from '@webmcp/svelte'
import { flushSync } from 'svelte'
import { expect, test, vi } from 'vitest'
import { render } from './app.js'
import Routes from './Routes.svelte'
import Sizes from './Sizes.svelte'

useAgent()

// jsdom has no Web Animations, which Svelte's transitions need.
test.runIf(isNative)('route B answers during the outro of route A, and after it', async () => {
  const routes = render(Routes)
  expect(await callForText('tool')).toBe('A')
  flushSync(() => routes.go('B'))
  expect([...routes.shown()].sort()).toEqual(['A', 'B'])
  expect(await callForText('tool')).toBe('B')
  await expect.poll(routes.shown).toBe('B')
  expect(await callForText('tool')).toBe('B')
})

test.each([
  ['use:', false],
  ['fromAction', true],
])('with %s, state that changes in place registers once', async (_, isAttached) => {
  const registerTool = spyOnRegistrations()
  const sizes = render(Sizes, { isAttached })
  await expect.poll(sizes.shown).toBe('registered')
  expect(await agent.callTool('tool', { size: 'm' })).toMatchObject({ isError: true })

  for (const [index, size] of ['m', 'l'].entries()) {
    flushSync(() => sizes.add(size))
    expect(await callForText('tool', { size })).toBe('done')
    expect(registerTool).toHaveBeenCalledTimes(index + 2)
  }
})

test('state that changes in place is seen after an action of the same tick has ended', async () => {
  const other = webmcp(container(), { name: 'other', description: 'A tool.', execute() {} })
  const sizes = render(Sizes, { isAttached: false })
  await expect.poll(sizes.shown).toBe('registered')
  other.destroy()
  flushSync(() => sizes.add('m'))
  expect(await callForText('tool', { size: 'm' })).toBe('done')
})

test('is a plain action, which works outside a component', async () => {
  const onStateChange = vi.fn()
  const options = { name: 'tool', description: 'A tool.', execute: () => 'done', onStateChange }
  const action = webmcp(container(), options)
  action.update({ ...options, name: 'other' })
  expect(await callForText('other')).toBe('done')
  action.destroy()
  expect(await toolNames()).toEqual([])
  expect(onStateChange.mock.lastCall).toMatchObject([{ status: 'idle', isRegistered: false }])
})
