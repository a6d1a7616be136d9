// Ways in which an answer could say more, or less, than what happened.
import { holdTimers, observed, silenceErrors, turns, work } from '#support/calls.js'
import { callForText, deferred, failure, success, textOf, useAgent } from '#support/host.js'
import {
  createScope,
  createTool,
  createToolStore,
  normalizeResult,
  waitForToolsUntil,
} from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const { callTool } = createClient()

function started(name, options, ...waits) {
  const tool = createToolStore({ name, description: 'A tool.', execute() {}, ...options }, ...waits)
  tool.start()
  onTestFinished(tool.stop)
  return tool
}

describe('writes', () => {
  test('start in their order, and none waits for another to end', async () => {
    const [job, order] = [work(), []]
    const commit = () => turns(1)
    started('run_job', { execute: job.execute }, commit)
    for (const name of 'abc') started(name, { execute: () => void order.push(name) }, commit)
    const running = callTool('run_job')
    await job.reached
    await Promise.all([...'abc'].map((name) => callTool(name)))
    expect(order).toEqual(['a', 'b', 'c'])
    job.finish('stopped')
    expect(await running).toEqual(success('stopped'))
  })

  test("wait a second at most for another's transition, and a read waits for nothing", async () => {
    const [transition, execute] = [deferred(), vi.fn()]
    started('slow', {}, undefined, () => transition.promise)
    started('read', { annotations: { readOnlyHint: true } })
    started('next', { execute })
    holdTimers()
    const answers = [callTool('slow'), callTool('next')]
    await callTool('read')
    await turns()
    expect(execute).not.toHaveBeenCalled()
    vi.advanceTimersByTime(1000)
    await answers[1]
    expect(execute).toHaveBeenCalledOnce()
    transition.resolve()
    await answers[0]
  })

  test('a local call does not wait for the transition of the action that makes it', async () => {
    const [inner, transition] = [started('inner', { execute: () => 'done' }), deferred()]
    const execute = () => turns(1).then(() => inner.call().finally(transition.resolve))
    started('outer', { execute }, undefined, () => transition.promise)
    holdTimers()
    expect(await callTool('outer')).toEqual(success('done'))
  })

  test('do not run behind a dialog that the write before them opened', async () => {
    const [dialog, execute] = [createScope({ modal: true, enabled: false }), vi.fn()]
    onTestFinished(dialog.stop)
    const render = () => turns(1).then(() => dialog.update({ modal: true }))
    started('open', {}, render)
    started('delete', { execute })
    const [, second] = await Promise.all([callTool('open'), callTool('delete')])
    expect([textOf(second), execute.mock.calls]).toEqual([expect.stringMatching('dialog'), []])
  })
})

describe('a refusal speaks only for its own call', () => {
  test.each([
    ['returned', (answer) => answer],
    ['copied', (answer) => ({ ...answer })],
    ['thrown as text', (answer) => Promise.reject(new Error(textOf(answer)))],
  ])('when it is %s', async (_, passOn) => {
    silenceErrors()
    const inner = started('inner', { unavailable: 'The cart is empty.' })
    started('outer', { execute: async () => passOn(await inner.call()) })
    expect(await callForText('outer')).toBe(
      'The tool may have run. Check before you repeat it: a call that it made was refused: The cart is empty.',
    )
  })

  test('when it names invalid arguments', async () => {
    silenceErrors()
    const inner = started('inner', { inputSchema: { required: ['id'] } })
    started('outer', { execute: () => inner.call() })
    expect(await callForText('outer')).toMatch(/^The tool may have run.*Invalid id: required$/)
  })

  test.each([
    ['middleware', (inner) => ({ middleware: [(_, next) => next().then(() => inner.call())] })],
    ['formatOutput', (inner) => ({ formatOutput: () => inner.call() })],
  ])('when %s returns it after the action', async (_, options) => {
    silenceErrors()
    started('outer', options(started('inner', { enabled: false })))
    expect(await callForText('outer')).toMatch(/^The tool ran, so do not repeat it.*was refused/)
  })
})

describe('middleware that does not await next()', () => {
  const hasty = (delay) => async (_, next) => {
    await turns(1)
    void next()
    await turns(delay)
    return 'Started.'
  }
  const guard = () => Promise.reject(new Error('Sign in first.'))

  test('answers once the action has started, and does not wait for its end', async () => {
    const job = work()
    started('tool', { middleware: [hasty(0)], execute: job.execute })
    expect(await callForText('tool')).toBe('Started.')
    expect(job.execute).toHaveBeenCalledOnce()
  })

  test.each([0, 3])('fails if the action never starts, %i turns later', async (delay) => {
    started('tool', { middleware: [hasty(delay), guard] })
    expect(await callForText('tool')).toBe('The tool did not run: Sign in first.')
  })

  test('is not middleware that catches the failure', async () => {
    started('tool', { middleware: [(_, next) => next().catch(() => 'Cached.'), guard] })
    expect(await callForText('tool')).toBe('Cached.')
  })
})

test('each call gives a wait that never ends its own ten seconds, and later calls none', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const calls = observed()
  started('tool', { annotations: { readOnlyHint: true }, execute: () => 'done' })
  waitForToolsUntil(new Promise(() => {}))
  holdTimers()
  const first = callTool('tool')
  await turns()
  vi.advanceTimersByTime(5000)
  const second = callTool('tool')
  await turns()
  expect(calls).toEqual([])
  vi.advanceTimersByTime(5000)
  expect(textOf(await first)).toMatch('still loading')
  await turns()
  expect(calls).toHaveLength(1)
  vi.advanceTimersByTime(5000)
  expect(textOf(await second)).toMatch('still loading')
  expect(await callTool('tool')).toEqual(success('done'))
  expect(warn.mock.calls).toEqual([[expect.stringMatching('waitForToolsUntil')]])
})

test('a stopped tool leaves no listener on its signal, and listens again once started', () => {
  const controller = new AbortController()
  const remove = vi.spyOn(controller.signal, 'removeEventListener')
  const tool = createTool({ name: 'tool', description: 'A tool.', signal: controller.signal })
  tool.stop()
  expect(remove).toHaveBeenCalledOnce()
  tool.start()
  controller.abort()
  expect(tool.getSnapshot().status).toBe('idle')
})

test('an error, and the names in the refusal of an unknown one, have a limit', async () => {
  silenceErrors()
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  started('huge', { execute: () => Promise.reject(new Error('x'.repeat(5_000_000))) })
  expect(await callTool('huge')).toEqual(failure(`${'x'.repeat(3999)}…`))
  for (let count = 0; count < 49; count++) started(`tool_${count}`)
  expect(textOf(await callTool('missing'))).toMatch(/The tools are: huge(, \w+){39}, and 10 more.$/)
})

test('a list as structured content passes through, with the blocks beside it', async () => {
  const image = { type: 'image', data: 'AA==', mimeType: 'image/png' }
  const result = { content: [image], structuredContent: [1, 2] }
  expect(normalizeResult(result)).toEqual(result)
  const outputSchema = { type: 'array' }
  const tool = started('tool', { outputSchema, resultFormat: 'mcp', execute: () => result })
  expect(await tool.call()).toEqual(result)
})
