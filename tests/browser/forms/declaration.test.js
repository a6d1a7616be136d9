import {
  agent,
  bareDocument,
  callForText,
  deniedDocument,
  drainQueues,
  success,
  toolNames,
  useAgent,
} from '#support/host.js'
import { createTool } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { CORE_FORM_ENTRIES, FORM_ENTRIES } from './entries.jsx'

useAgent()

const toolAttributes = (form) => form.getAttributeNames().filter((name) => name.startsWith('tool'))

function scriptTool() {
  const tool = createTool({ name: 'order', description: 'A script.', execute: () => 'script' })
  onTestFinished(tool.stop)
  return tool
}

describe.each(FORM_ENTRIES)('$name', ({ mount }) => {
  test('offers the form for as long as it is rendered', async () => {
    const order = mount()
    expect(order.state().isRegistered).toBe(false)
    await expect.poll(order.state).toMatchObject({ isRegistered: true, isSupported: true })
    const { description, inputSchema } = await agent.waitForTool('order')
    expect(description).toBe('Places an order.')
    expect(inputSchema.properties.size.enum).toEqual(['s', 'm'])

    await order.show(false)
    await expect.poll(toolNames).toEqual([])
    await expect.poll(order.state).toMatchObject({ status: 'idle', isRegistered: false })
    await order.show(true)
    await expect.poll(order.status).toBe('registered')
    expect(await toolNames()).toEqual(['order'])

    const form = order.find('form')
    order.unmount()
    expect(toolAttributes(form)).toEqual([])
  })

  test('follows its options', async () => {
    const order = mount()
    await agent.waitForTool('order')
    expect(order.find('form').hasAttribute('toolautosubmit')).toBe(false)

    await order.update({ name: 'buy', description: 'Buys.', autoSubmit: true })
    await expect.poll(agent.listTools).toMatchObject([{ name: 'buy', description: 'Buys.' }])
    expect(await callForText('buy', { text: 'Ada' })).toBe('Ordered for Ada')
  })

  test('a disabled tool leaves a form that works for people', async () => {
    const execute = vi.fn()
    const order = mount({ execute })
    await agent.waitForTool('order')
    await order.update({ execute, enabled: false })
    await expect.poll(toolNames).toEqual([])
    expect(toolAttributes(order.find('form'))).toEqual([])

    await userEvent.click(order.find('button'))
    expect(execute).toHaveBeenCalledOnce()
    expect(order.state()).toMatchObject({ status: 'idle', isRegistered: false })
  })

  test('so does one that starts disabled, with its newest options', async () => {
    const execute = vi.fn()
    const order = mount({ enabled: false })
    await order.update({ enabled: false, execute, resetOnSuccess: true })
    const onReset = vi.fn()
    order.find('form').addEventListener('reset', onReset)
    order.find('button').click()
    expect(execute).toHaveBeenCalledOnce()
    await expect.poll(() => onReset.mock.calls.length).toBe(1)
  })

  test.each([
    [{ name: 'place order' }, /"place order" must be 1-128/],
    [{ description: ' ' }, /must have a description/],
  ])('reports %o, and recovers', async (options, message) => {
    const order = mount(options)
    await expect.poll(() => order.state().error?.message).toMatch(message)
    expect(await toolNames()).toEqual([])
    await order.update({})
    await expect.poll(order.state).toMatchObject({ status: 'registered', error: null })
  })

  test.each(['before', 'after'])(
    'yields to a script that takes the name just %s it',
    async (when) => {
      let script = when === 'before' && scriptTool()
      const order = mount({ autoSubmit: true })
      script ||= scriptTool()
      await expect.poll(() => order.state().error?.message).toMatch(/"order" is already taken/)
      expect(await callForText('order')).toBe('script')

      script.stop()
      await expect.poll(order.state).toMatchObject({ status: 'registered', error: null })
      expect(await callForText('order', { text: 'Ada' })).toBe('Ordered for Ada')
    },
  )
})

describe.each(CORE_FORM_ENTRIES)('$name', ({ mount }) => {
  test('registers on a host with registerTool alone, and works for people', async () => {
    const bare = await bareDocument()
    delete bare.defaultView.SubmitEvent.prototype.agentInvoked
    const registerTool = vi.fn()
    bare.modelContext = { registerTool }
    const execute = vi.fn(() => 'done')
    const order = mount({ execute }, { target: bare.body })
    await expect.poll(order.state).toMatchObject({ isSupported: true, isRegistered: true })
    order.find('button').click()
    expect(execute.mock.calls).toMatchObject([[expect.any(FormData), { agentInvoked: false }]])

    const [[tool]] = registerTool.mock.calls
    const answer = tool.execute({ text: 'Ada' })
    await expect.poll(() => order.state().isAwaitingUser).toBe(true)
    order.find('button').focus()
    await userEvent.keyboard('{Enter}')
    expect(await answer).toEqual(success('done'))
    expect(execute.mock.lastCall[0].get('text')).toBe('Ada')
  })

  test('reports a policy that forbids tools', async () => {
    const order = mount({}, { target: (await deniedDocument()).body })
    await expect.poll(() => order.state().error?.name).toBe('NotAllowedError')
    expect(order.state().isRegistered).toBe(false)
  })

  test('a script that comes later waits for the form', async () => {
    const order = mount()
    await expect.poll(order.status).toBe('registered')
    const script = scriptTool()
    await expect.poll(() => script.getSnapshot().status).toBe('error')
    order.unmount()
    await expect.poll(() => script.getSnapshot().status).toBe('registered')
  })

  test('a second form of the same name waits for the first', async () => {
    const first = mount()
    const second = mount({ autoSubmit: true, execute: () => 'second' })
    await expect.poll(() => [first.status(), second.status()]).toEqual(['registered', 'error'])
    first.unmount()
    await expect.poll(second.status).toBe('registered')
    expect(await callForText('order')).toBe('second')
  })

  test('a clashing form that leaves does not take a raw tool with it', async () => {
    const outside = new AbortController()
    onTestFinished(() => outside.abort())
    const tool = { name: 'order', description: 'Outside.', execute: () => 'outside' }
    await document.modelContext.registerTool(tool, { signal: outside.signal })
    const order = mount()
    await expect.poll(order.status).toBe('error')
    order.unmount()
    await drainQueues()
    expect(await agent.callTool('order')).toBe('outside')
  })
})
