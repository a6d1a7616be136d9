import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import {
  agent,
  callForText,
  deniedDocument,
  drainQueues,
  isOld,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { describe, expect, test } from 'vitest'

useAgent()

const sized = (...sizes) => ({ type: 'object', properties: { size: { enum: sizes } } })

describe.each(ENTRIES)('$name', ({ name: entry, mount }) => {
  test('offers the tool for as long as it is mounted', async () => {
    const tool = mount({
      title: 'Tool',
      inputSchema: sized('s'),
      annotations: { readOnlyHint: true },
    })
    await expect.poll(tool.state).toEqual({
      status: 'registered',
      isSupported: true,
      isRegistered: true,
      isExecuting: false,
      error: null,
    })
    expect(await agent.listTools()).toMatchObject([
      {
        name: 'tool',
        title: 'Tool',
        description: 'A tool.',
        inputSchema: sized('s'),
        annotations: { readOnlyHint: true },
      },
    ])
    expect(await callForText('tool')).toBe('done')

    tool.unmount()
    expect(await toolNames()).toEqual([])
  })

  // React renders a stand-in's handover in a later task.
  test.skipIf(entry.startsWith('lazy react'))(
    'is registered only once the browser has accepted',
    async () => {
      const tool = mount()
      await Promise.resolve()
      expect(tool.state().isRegistered).toBe(isOld)
      await expect.poll(tool.status).toBe('registered')
    },
  )

  test('leaves nothing when unmounted before the registration settles', async () => {
    mount().unmount()
    await drainQueues()
    expect(await toolNames()).toEqual([])
  })

  test('follows enabled', async () => {
    const tool = mount({ enabled: false })
    await expect.poll(tool.state).toMatchObject({ status: 'idle', isSupported: true })
    expect(await toolNames()).toEqual([])
    await tool.update({ enabled: true })
    expect(await toolNames()).toEqual(['tool'])
    await tool.update({ enabled: null })
    expect(await toolNames()).toEqual([])
  })

  test('registers nothing for an equal schema, and the new closure answers', async () => {
    const tool = mount({ inputSchema: sized('s', 'm'), annotations: { readOnlyHint: false } })
    await toolNames()
    const registerTool = spyOnRegistrations()
    await tool.update({
      inputSchema: { properties: { size: { enum: ['s', 'm'], title: undefined } }, type: 'object' },
      annotations: { readOnlyHint: false },
      execute: () => 'new closure',
    })
    expect(await callForText('tool')).toBe('new closure')
    expect(registerTool).not.toHaveBeenCalled()
  })

  test.each([
    ['a longer enum', { inputSchema: sized('s', 'm', 'l') }],
    ['a shorter enum', { inputSchema: sized('s') }],
    ['a changed enum', { inputSchema: sized('s', 'l') }],
    ['a dropped keyword', { inputSchema: { type: 'object' } }],
    ['a name', { name: 'renamed' }],
    ['a title', { title: 'Title' }],
    ['a description', { description: 'Changed.' }],
    ['a hint', { annotations: { untrustedContentHint: true } }],
  ])('registers once for %s', async (_, change) => {
    const tool = mount({ inputSchema: sized('s', 'm') })
    const registerTool = spyOnRegistrations()
    await tool.update({ inputSchema: sized('s', 'm'), ...change })
    await drainQueues()
    expect(await agent.listTools()).toMatchObject([change])
    expect(registerTool).toHaveBeenCalledOnce()
  })

  test('passes exposedTo, outputSchema and unknown hints to the browser', async () => {
    const tool = mount()
    const registerTool = spyOnRegistrations()
    const [result, annotations] = [{ type: 'string' }, { futureHint: 1 }]
    await tool.update({ outputSchema: result, annotations, exposedTo: ['https://partner.example'] })
    const visible = { outputSchema: { anyOf: expect.arrayContaining([result]) }, annotations }
    expect(registerTool.mock.calls).toMatchObject([
      [visible, { exposedTo: ['https://partner.example'] }],
    ])
  })

  const circular = { type: 'object' }
  circular.not = circular

  test.each([
    ['a name with a space', { name: 'add todo' }, /"add todo" must be 1-128 of A-Z/],
    ['a long name', { name: 'a'.repeat(129) }, /1-128/],
    ['no name', { name: undefined }, /1-128/],
    ['a blank description', { description: ' ' }, /must have a description/],
    ['a schema of no object', { inputSchema: { type: 'string' } }, /must have the type 'object'/],
    ['a schema as text', { outputSchema: '{}' }, /outputSchema must be a JSON Schema object/],
    ['a circular schema', { inputSchema: circular }, /circular/],
  ])('reports %s, and recovers', async (_, options, message) => {
    const tool = mount(options)
    await expect.poll(tool.status).toBe('error')
    const { error } = tool.state()
    expect(error.message).toMatch(message)
    await tool.update({ ...options })
    expect(tool.state().error).toBe(error)
    expect(await toolNames()).toEqual([])

    await tool.update({})
    await expect.poll(tool.state).toMatchObject({ status: 'registered', error: null })
    await tool.update(options)
    expect(await toolNames()).toEqual([])
  })

  test("reports the browser's refusal with its cure", async () => {
    const tool = mount({ exposedTo: ['http://insecure.example'] })
    await expect.poll(tool.state).toMatchObject({ status: 'error', isRegistered: false })
    expect(tool.state().error.name).toBe('SecurityError')
    expect(tool.state().error.message).toMatch(/https or localhost/)
    expect(await toolNames()).toEqual([])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('a refused tool does not take a later one of its name with it', async () => {
    const refused = mount({ exposedTo: ['http://insecure.example'] })
    await expect.poll(refused.status).toBe('error')
    mount({ execute: () => 'later' })
    refused.unmount()
    expect(await callForText('tool')).toBe('later')
  })

  test('reports a page served with Permissions-Policy: tools=()', async () => {
    const tool = mount({ document: await deniedDocument() })
    await expect.poll(tool.state).toMatchObject({ status: 'error', isRegistered: false })
    expect(tool.state().error.name).toBe('NotAllowedError')
    expect(tool.state().error.message).toMatch(/Permissions-Policy/)
  })
})
