// jsdom has no Web Animations, which Svelte's transitions need.
import { agent, callForText, drainQueues, isNative, toolNames, useAgent } from '#support/host.js'
import { useWebMCP } from '@webmcp/svelte'
import { flushSync } from 'svelte'
import { describe, expect, test, vi } from 'vitest'
import { BASE, render } from './app.js'
import Checkout from './Checkout.svelte'
import Setup from './Setup.svelte'

useAgent()

describe
  .runIf(isNative)
  .each([
    'an action on the element',
    'attachTool beside the element',
    'an action',
    'attachTool',
    'attachForm',
    'useWebMCP',
    'useWebMCPTools',
  ])('with %s', (way) => {
  test('the tool leaves when the outro starts, and returns if it is reversed', async () => {
    const onPay = vi.fn(() => 'paid')
    const { show, shown } = render(Checkout, { way, onPay })
    for (const payments of [1, 2]) {
      await expect.poll(toolNames).toEqual(['pay'])
      expect(await callForText('pay')).toBe('paid')
      expect([await toolNames(), shown()]).toEqual([[], 'Pay'])
      expect(onPay).toHaveBeenCalledTimes(payments)
      flushSync(() => show(true))
    }
  })

  test('a second call that is already on its way does not pay', async () => {
    const onPay = vi.fn(() => 'paid')
    render(Checkout, { way, onPay })
    await expect.poll(toolNames).toEqual(['pay'])
    await Promise.allSettled([agent.callTool('pay'), agent.callTool('pay')])
    expect(onPay).toHaveBeenCalledOnce()
  })
})

test.runIf(isNative)(
  "another block's outro, or the app's own `inert`, leaves a tool alone",
  async () => {
    const use = () => useWebMCP(() => ({ ...BASE, execute: (_, { lifetime }) => onCall(lifetime) }))
    const onCall = vi.fn(() => 'done')
    const { target } = render(Setup, { use })
    const { show } = render(Checkout, { way: 'useWebMCP' })
    await callForText('tool')
    flushSync(() => show(false))
    target.inert = true
    await drainQueues()
    expect(await toolNames()).toEqual(['tool'])
    expect(onCall.mock.lastCall[0].aborted).toBe(false)
  },
)
