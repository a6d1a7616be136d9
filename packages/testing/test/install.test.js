import { bareDocument, toolNames } from '#support/host.js'
import { createAgent, installModelContext } from '@webmcp/testing'
import { describe, expect, test, vi } from 'vitest'

const tool = (name, execute = () => name) => ({ name, description: 'A tool.', execute })

async function install(options) {
  const document = await bareDocument()
  const agent = installModelContext({ ...options, document })
  return {
    agent,
    document,
    host: document.modelContext ?? document.defaultView.navigator.modelContext,
  }
}

describe.each([149, 150, 156])('as version %i', (version) => {
  test('lists, calls and waits for tools', async () => {
    const { agent, host } = await install({ version })
    const awaited = agent.waitForTool('add')
    const inputSchema = { type: 'object' }
    await host.registerTool(tool('zero'))
    await host.registerTool({ ...tool('add', ({ a, b }) => ({ sum: a + b })), inputSchema })
    expect(await awaited).toEqual({ name: 'add', description: 'A tool.', inputSchema })
    expect(await toolNames(agent)).toEqual(['add', 'zero'])
    expect(await agent.callTool('add', { a: 1, b: 2 })).toEqual({ sum: 3 })
  })

  test('denies by policy, with the error of that version', async () => {
    const { host } = await install({ version, denyByPolicy: true })
    await expect(async () => host.registerTool(tool('a'))).rejects.toMatchObject({
      name: version === 149 ? 'SecurityError' : 'NotAllowedError',
    })
  })

  test('uninstall leaves the document as it was', async () => {
    const { agent, document } = await install({ version })
    expect('modelContext' in document).toBe(version !== 149)
    await agent.uninstall()
    expect(['modelContext' in document, 'modelContext' in document.defaultView.navigator]).toEqual([
      false,
      false,
    ])
  })
})

test('a missing tool is named beside those that exist', async () => {
  const { agent, host } = await install()
  await expect(agent.callTool('c')).rejects.toThrow(
    'There is no tool named "c". There are no tools.',
  )
  await Promise.all(['b', 'a'].map((name) => host.registerTool(tool(name))))
  await expect(agent.callTool('c')).rejects.toThrow('The tools are: a, b.')
  await expect(agent.waitForTool('c', { timeout: 20 })).rejects.toThrow(
    'No tool named "c" appeared within 20 ms. The tools are: a, b.',
  )
})

test('a call with an aborted signal does not run', async () => {
  const { agent, host } = await install()
  const execute = vi.fn()
  await host.registerTool(tool('a', execute))
  await expect(agent.callTool('a', {}, { signal: AbortSignal.abort('No') })).rejects.toBe('No')
  expect(execute).not.toHaveBeenCalled()
})

test('works under fake timers', async ({ onTestFinished }) => {
  const { agent, host } = await install()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  await host.registerTool(tool('a'))
  await agent.waitForTool('a')
  expect(await agent.callTool('a')).toBe('a')
})

test('wrong options and a missing host are named', async () => {
  expect(() => installModelContext({ version: '150' })).toThrow('149, 150 or 156, not "150"')
  expect(() => installModelContext({ deny: true })).toThrow('Unknown option "deny"')
  const document = await bareDocument()
  expect(() => createAgent(document)).toThrow('use installModelContext()')
})
