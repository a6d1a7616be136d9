// A lazy entry whose chunk is slow, fails or never comes.
import { holdTimers, observed, turns } from '#support/calls.js'
import { callForText, deferred, textOf, toolNames, useAgent } from '#support/host.js'
import { createToolStore, holdAnswers } from '@webmcp/core'
import { lazyStore } from '@webmcp/core/lazy'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done', actsOn: 1 }

function started(create, options) {
  const tool = create({ ...BASE, ...options })
  tool.start()
  onTestFinished(tool.stop)
  return tool
}

function slowEntry() {
  const chunk = deferred()
  return { create: lazyStore(() => chunk.promise), arrive: () => chunk.resolve(createToolStore) }
}

const there = (options) => (tool) => {
  tool.update({ ...BASE, ...options })
  tool.update(BASE)
}

test.each([
  ['stops and starts', (tool) => (tool.stop(), tool.start())],
  ['acts on another record and then on the first', there({ actsOn: 2 })],
  ['is disabled and enabled', there({ enabled: false })],
])('a waiting call is answered as by the main entry when its tool %s', async (_, change) => {
  const { create, arrive } = slowEntry()
  const tools = [started(create), started(createToolStore)]
  const answers = tools.map((tool) => tool.call())
  tools.forEach(change)
  arrive()
  const [lazy, main] = await Promise.all(answers)
  expect([lazy, textOf(main)]).toEqual([main, expect.stringMatching('did not run')])
  expect(textOf(await tools[0].call())).toBe('done')
})

test('a stalled load is cancelled at once, fails at its deadline, and may still come', async () => {
  holdTimers()
  const { create, arrive } = slowEntry()
  const [calls, cancel, onError, execute] = [observed(), new AbortController(), vi.fn(), vi.fn()]
  const tool = started(create, { onError, execute })
  const [cancelled, patient] = [tool.call({}, cancel), tool.call()]
  cancel.abort()
  expect(textOf(await cancelled)).toBe('The tool did not run: the call was cancelled.')
  vi.advanceTimersByTime(5000)
  expect(textOf(await patient)).toBe('The tool did not run: it failed to load.')
  expect(calls.map(({ outcome }) => outcome)).toEqual(['cancelled', 'refused'])
  expect([onError.mock.calls.length, tool.getSnapshot().status]).toEqual([1, 'error'])

  vi.useRealTimers()
  arrive()
  await expect.poll(() => tool.getSnapshot().status).toBe('registered')
  expect(execute).not.toHaveBeenCalled()
})

test('a tool whose load failed registers once a later one has loaded', async () => {
  const load = vi
    .fn()
    .mockRejectedValueOnce(new Error('Offline'))
    .mockResolvedValue(createToolStore)
  const create = lazyStore(load)
  const first = started(create, { name: 'first' })
  await expect.poll(() => first.getSnapshot().error?.message).toBe('Offline')
  started(create, { name: 'second' })
  await expect.poll(toolNames).toEqual(['first', 'second'])
  expect(first.getSnapshot().error).toBe(null)
})

// As webpack's does under Trusted Types, where it may not set the address of a script.
test('an import that throws once and then hangs fails with its first cause', async () => {
  holdTimers()
  const load = vi.fn(() => new Promise(() => {}))
  load.mockImplementationOnce(() => {
    throw new TypeError('This document requires TrustedScriptURL assignment.')
  })
  const tool = started(lazyStore(load))
  await turns()
  const answer = tool.call()
  vi.advanceTimersByTime(5000)
  expect(textOf(await answer)).toMatch('failed to load')
  expect(tool.getSnapshot().error.message).toMatch('TrustedScriptURL')
})

test("answers still wait after an adapter's hand-over has thrown", async () => {
  const adopt = vi.fn(() => {
    throw new Error('A getter')
  })
  const standIn = started(lazyStore(async () => adopt))
  await expect.poll(() => standIn.getSnapshot().error?.message).toBe('A getter')

  let isReleased = false
  function execute() {
    const release = holdAnswers('a component')
    void turns().then(() => release((isReleased = true)))
  }
  started(createToolStore, { execute })
  await callForText('tool')
  expect(isReleased).toBe(true)
})
