import { holdTimers, observed, turns } from '#support/calls.js'
import {
  agent,
  callForText,
  deferred,
  drainQueues,
  isOld,
  pause,
  success,
  toolNames,
  useAgent,
} from '#support/host.js'
import { definition, list, pending, tool, TREES } from '#support/trees.js'
import { createTool, waitForToolsUntil } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

/** A wait that ends with the test at the latest. */
function loading() {
  const data = deferred()
  onTestFinished(data.resolve)
  return data
}

describe.each(TREES)('$name', ({ name, createPage }) => {
  test('an answer waits for a route, then its data, then its tools', async () => {
    const { render, show } = createPage()
    async function navigate() {
      await pause()
      show(pending(true))
      void pause().then(() => show(pending(false), list([definition('b')])))
    }
    await render(tool('a', { execute: () => waitForToolsUntil(navigate()) }))
    await agent.callTool('a')
    expect(await toolNames()).toContain('b')
  })

  test('a spinner holds the answer while it is on screen, with no timer, as in a hidden tab', async () => {
    const { render, show } = createPage()
    const started = deferred()
    const opener = tool('a', { execute: () => started.resolve(show(opener, pending(true))) })
    await render(opener, pending(false))
    holdTimers()
    const onAnswer = vi.fn()
    const answer = agent.callTool('a').then(onAnswer)
    await started.promise
    await turns(300)
    expect(onAnswer).not.toHaveBeenCalled()
    show(opener, pending(false), tool('b'))
    await answer
    expect([await toolNames(), vi.getTimerCount()]).toEqual([['a', 'b'], 0])
  })

  test('a wait that rejects lets the answer go', async () => {
    const execute = () => (
      waitForToolsUntil(pause().then(() => Promise.reject(new Error('No.')))),
      'done'
    )
    await createPage().render(tool('a', { execute }))
    expect(await agent.callTool('a')).toEqual(success('done'))
  })

  test.each([
    [
      'mcp',
      {
        content: [
          { type: 'text', text: 'done' },
          { type: 'text', text: expect.stringMatching('still loading') },
        ],
      },
    ],
    ['json', 'done'],
  ])(
    'after ten seconds the %s answer goes out, and advice says what held it',
    async (resultFormat, expected) => {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
      const [calls, started, toolName] = [
        observed(),
        deferred(),
        `${name.replace(' ', '_')}_${resultFormat}`,
      ]
      await createPage().render(
        tool(toolName, { resultFormat, execute: () => (started.resolve(), 'done') }),
        pending(true),
      )
      holdTimers()
      const answer = agent.callTool(toolName)
      await started.promise
      await turns()
      vi.advanceTimersByTime(9999)
      await turns()
      expect(calls).toEqual([])
      vi.advanceTimersByTime(1)
      expect(await answer).toEqual(expected)
      expect(warn.mock.calls).toEqual([[expect.stringMatching(/ten seconds.*useWebMCPPending/)]])
    },
  )

  test('a refusal does not wait for the page', async () => {
    await createPage().render(tool('a', { unavailable: 'Loading.' }), pending(true))
    expect(await callForText('a')).toBe('The tool did not run: Loading.')
  })

  test("a host's own waitForToolsUntil is told, and may throw", async () => {
    const ended = vi.fn()
    document.modelContext.waitForToolsUntil = (promise) => {
      void promise.then(ended)
      throw new DOMException('Inactive', 'InvalidStateError')
    }
    onTestFinished(() => delete document.modelContext.waitForToolsUntil)
    const { render } = createPage()
    await render(pending(true))
    await drainQueues()
    ended.mockClear()
    await render(pending(false))
    await expect.poll(() => ended.mock.calls.length).toBe(1)
  })
})

test('a local call does not wait for the page', async () => {
  const local = createTool(definition('a'))
  onTestFinished(local.stop)
  waitForToolsUntil(loading().promise)
  expect(await local.call()).toEqual(success('a'))
})

test.skipIf(isOld)('an answer waits for a registration that is under way', async () => {
  const host = document.modelContext
  const { registerTool } = host
  const verdict = loading()
  let opened
  const execute = () => {
    vi.spyOn(host, 'registerTool').mockImplementation((...args) =>
      verdict.promise.then(() => registerTool.apply(host, args)),
    )
    opened = createTool(definition('b'))
    void pause().then(verdict.resolve)
  }
  onTestFinished(createTool(definition('a', { execute })).stop)
  onTestFinished(() => opened.stop())
  await agent.callTool('a')
  expect(opened.getSnapshot().status).toBe('registered')
})

test('waitForToolsUntil names what it was given in place of a promise', () => {
  expect(() => waitForToolsUntil(async () => {})).toThrow('needs a promise, but got function')
})
