import { arrive } from '#support/calls.js'
import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { agent, deferred, drainQueues, isOld, toolNames, useAgent } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'

useAgent()

/** An `execute` whose calls end when the test says so. */
function gated() {
  const calls = []
  const execute = ({ id }, { signal }) => {
    calls.push({ id, signal, ...deferred() })
    return calls.at(-1).promise
  }
  return { calls, execute, started: () => calls.map((call) => call.id) }
}

/** Starts a call, and lets it reach the page before the next. */
async function send(id, options) {
  const { answer } = await arrive('tool', { id }, options)
  const outcome = answer.catch((reason) => ({ reason }))
  await drainQueues()
  return { answer: outcome }
}

describe.each(ENTRIES)('$name', ({ mount }) => {
  test('five parallel calls to setCount(count + 1) end at 5', async () => {
    const tool = mount(({ count, setCount }) => ({ execute: () => void setCount(count + 1) }))
    await Promise.all([1, 2, 3, 4, 5].map(() => agent.callTool('tool')))
    expect(tool.shown()).toBe('5')
  })

  test('the page and the tool list show a change when its call answers', async () => {
    const tool = mount(({ count, setCount }) => ({
      name: count ? 'checkout' : 'sign_in',
      execute: () => void setCount(1),
    }))
    await agent.callTool('sign_in')
    expect(tool.shown()).toBe('1')
    expect(await toolNames()).toContain('checkout')
  })

  test('the commit wait needs no timer or animation frame, as in a hidden tab', async () => {
    const tool = mount(({ count, setCount }) => ({ execute: () => void setCount(count + 1) }))
    vi.useFakeTimers({
      toFake: [
        'setTimeout',
        'clearTimeout',
        'setInterval',
        'clearInterval',
        'requestAnimationFrame',
      ],
    })
    await agent.callTool('tool')
    expect(tool.shown()).toBe('1')
    expect(vi.getTimerCount()).toBe(0)
  })

  test.each([
    ['by default', {}, ['a']],
    ['when read-only', { annotations: { readOnlyHint: true } }, ['a', 'b']],
    ['when parallel', { concurrency: 'parallel' }, ['a', 'b']],
    [
      'when read-only but queued',
      { annotations: { readOnlyHint: true }, concurrency: 'queue' },
      ['a'],
    ],
  ])('overlapping calls %s', async (_, options, atOnce) => {
    const { calls, execute, started } = gated()
    const tool = mount({ ...options, execute })
    const [a, b] = [await send('a'), await send('b')]
    await expect.poll(started).toEqual(atOnce)

    calls[0].reject('a failed')
    expect(await a.answer).toBe('a failed')
    await expect.poll(started).toEqual(['a', 'b'])
    expect(tool.state().isExecuting).toBe(true)

    calls[1].resolve('b done')
    expect(await b.answer).toBe('b done')
    expect(tool.state().isExecuting).toBe(false)
  })

  test('a waiting call does not run once its tool stops, and says so at once', async () => {
    const { calls, execute, started } = gated()
    const tool = mount({ execute })
    const [a, b] = [await send('a'), await send('b')]
    tool.unmount()
    expect(await b.answer).toMatch('did not run')
    expect(calls[0].signal.aborted).toBe(false)
    calls[0].resolve('a done')
    expect(await a.answer).toBe('a done')
    expect(started()).toEqual(['a'])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test.each(['user left', null, new Error('Timed out')])(
    'signal follows a cancellation for the reason %s, where the host has it',
    async (reason) => {
      const { calls, execute, started } = gated()
      const onError = vi.fn()
      const tool = mount({ execute, onError })
      const cancel = new AbortController()
      const a = await send('a', { signal: cancel.signal })
      expect(calls[0].signal.aborted).toBe(false)

      cancel.abort(reason)
      expect(await a.answer).toEqual({ reason })
      const b = await send('b')
      // Chromium 150 does not tell the page, so there the first call runs to its end.
      await expect.poll(() => calls[0].signal.aborted).toBe(!isOld)
      if (isOld) calls[0].resolve()
      else calls[0].reject(calls[0].signal.reason)

      await expect.poll(started).toEqual(['a', 'b'])
      calls[1].resolve('b done')
      expect(await b.answer).toBe('b done')
      expect(onError).not.toHaveBeenCalled()
      expect(tool.state().isExecuting).toBe(false)
    },
  )

  test.skipIf(isOld)(
    'a cancelled call leaves the queue, and frees it if it was running',
    async () => {
      const { calls, execute, started } = gated()
      mount({ execute })
      const [cancelA, cancelB] = [new AbortController(), new AbortController()]
      await send('a', { signal: cancelA.signal })
      await send('b', { signal: cancelB.signal })
      const c = await send('c')

      cancelB.abort()
      await drainQueues()
      expect(started()).toEqual(['a'])
      cancelA.abort()
      await expect.poll(started).toEqual(['a', 'c'])
      calls[1].resolve('c done')
      expect(await c.answer).toBe('c done')
    },
  )
})
