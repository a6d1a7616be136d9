import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { bareDocument, drainQueues, success, toolNames, useAgent } from '#support/host.js'
import { installModelContext } from '@webmcp/testing'
import { describe, expect, test, vi } from 'vitest'

useAgent()

describe.each(ENTRIES)('$name', ({ mount }) => {
  test('is quiet without a host, and picks up one that is injected late', async () => {
    const logs = ['warn', 'error', 'log'].map((level) => vi.spyOn(console, level))
    const document = await bareDocument()
    const tool = mount({ document })
    await drainQueues()
    expect(tool.state()).toEqual({
      status: 'idle',
      isSupported: false,
      isRegistered: false,
      isExecuting: false,
      error: null,
    })
    for (const log of logs) expect(log).not.toHaveBeenCalled()

    const agent = installModelContext({ document })
    await expect.poll(tool.state).toMatchObject({ status: 'registered', isSupported: true })
    expect(await agent.callTool('tool')).toEqual(success('done'))
  })

  test('moves to another document', async () => {
    const document = await bareDocument()
    const other = installModelContext({ document })
    const tool = mount()
    await tool.update({ document })
    expect([await toolNames(), await toolNames(other)]).toEqual([[], ['tool']])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('works on a host with nothing but navigator.modelContext.registerTool', async () => {
    const document = await bareDocument()
    const agent = installModelContext({ version: 149, document })
    expect(Object.keys(document.defaultView.navigator.modelContext)).toEqual(['registerTool'])

    const tool = mount({ document })
    await expect.poll(tool.status).toBe('registered')
    expect(await agent.callTool('tool')).toEqual(success('done'))
    tool.unmount()
    expect(await toolNames(agent)).toEqual([])
  })

  test('takes a freed name on a host without events', async () => {
    const document = await bareDocument()
    installModelContext({ version: 149, document })
    const outside = new AbortController()
    document.defaultView.navigator.modelContext.registerTool(
      { name: 'tool', description: 'Outside.', execute() {} },
      { signal: outside.signal },
    )
    const registerTool = vi.spyOn(document.defaultView.navigator.modelContext, 'registerTool')
    const tool = mount({ document })
    await expect.poll(tool.status).toBe('error')
    const tries = registerTool.mock.calls.length
    await expect.poll(() => registerTool.mock.calls.length).toBeGreaterThan(tries)
    expect(tool.status()).toBe('error')
    outside.abort()
    await expect.poll(tool.status).toBe('registered')
  })
})
