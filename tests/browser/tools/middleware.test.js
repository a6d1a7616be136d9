import {
  arrive,
  gate,
  holdTimers,
  observed,
  silenceErrors,
  useMiddleware,
  work,
} from '#support/calls.js'
import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import {
  agent,
  callForText,
  drainQueues,
  failure,
  isOld,
  pause,
  spyOnRegistrations,
  success,
  useAgent,
} from '#support/host.js'
import { addMiddleware, observeCalls, withTimeout } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'

useAgent()

const fail = (message) => () => {
  throw new Error(message)
}

describe.each(ENTRIES)('$name', ({ mount }) => {
  test("the page's middleware runs in the order added, around the tool's own", async () => {
    const steps = []
    const step = (label) => async (_, next) => {
      steps.push(label)
      return `${label}(${await next()})`
    }
    useMiddleware(step('a'))
    const remove = addMiddleware(step('b'))
    mount({ middleware: [step('c'), false], formatOutput: (result) => `[${result}]` })
    expect(await callForText('tool')).toBe('[a(b(c(done)))]')
    remove()
    expect(await callForText('tool')).toBe('[a(c(done))]')
    expect(steps.join('')).toBe('abcac')
  })

  test('new middleware, `unavailable` and `actsOn` apply without a registration', async () => {
    const tool = mount()
    await expect.poll(tool.status).toBe('registered')
    const registerTool = spyOnRegistrations()
    await tool.update({ middleware: [() => 'cached'], actsOn: 1 })
    expect(await callForText('tool')).toBe('cached')
    await tool.update({ unavailable: 'The cart is empty.' })
    expect(await agent.callTool('tool')).toEqual(
      failure('The tool did not run: The cart is empty.'),
    )
    await tool.update({ unavailable: '' })
    expect(await callForText('tool')).toBe('done')
    expect(registerTool).not.toHaveBeenCalled()
  })

  test('after middleware has waited, the newest execute runs', async () => {
    const { middleware, reached, open } = gate()
    const tool = mount({ middleware: [middleware], execute: () => 'old' })
    const answer = callForText('tool')
    await reached
    await tool.update({ execute: () => 'new' })
    open()
    expect(await answer).toBe('new')
  })

  test('a failure without onError is logged in development, and a refusal is not', async () => {
    const logged = silenceErrors()
    const tool = mount({ execute: fail('A bug.') })
    await agent.callTool('tool')
    await tool.update({ unavailable: 'Not now.' })
    await agent.callTool('tool')
    expect(logged.mock.calls).toEqual([
      [expect.stringContaining('"tool" failed'), new Error('A bug.')],
    ])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('middleware sees checked arguments, and no call that fails the check', async () => {
    const middleware = vi.fn((_, next) => next())
    const execute = vi.fn()
    const described = { title: 'Tool', annotations: { consequentialHint: true } }
    const inputSchema = z.object({ count: z.int().default(1) })
    mount({ ...described, inputSchema, middleware: [middleware], execute })
    await agent.callTool('tool', { count: 'many' })
    expect(middleware).not.toHaveBeenCalled()

    await agent.callTool('tool')
    const [[call]] = middleware.mock.calls
    expect(call).toMatchObject({
      ...described,
      name: 'tool',
      description: 'A tool.',
      args: { count: 1 },
      source: 'agent',
    })
    const [[, context]] = execute.mock.calls
    expect(context.source).toBe('agent')
    expect(context.signal).toBe(call.signal)
    expect(context.lifetime).toBe(call.lifetime)
    expect([call.signal.aborted, call.lifetime.aborted]).toEqual([false, false])
  })

  test.each([
    ['throws first', fail('Sign in.'), 0, /^The tool did not run: Sign in\.$/],
    ['returns an Error', () => new Error('Sign in.'), 0, /^The tool did not run: Sign in\.$/],
    ['returns nothing', () => {}, 0, /^The tool did not run: its middleware gave no result/],
    ['is no function', 'auth', 0, /^The tool did not run: its middleware is not a function/],
    [
      'throws afterwards',
      (_, next) => next().then(fail('No log.')),
      1,
      /^The tool ran, so do not repeat it.*No log\.$/,
    ],
    [
      'throws meanwhile',
      (_, next) => (next(), fail('No log.')()),
      1,
      /may still happen.*No log\.$/,
    ],
  ])(
    'when middleware %s, the agent reads whether the action ran',
    async (_, middleware, runs, text) => {
      const execute = vi.fn(() => pause(5))
      const onError = vi.fn()
      mount({ middleware: [middleware], execute, onError })
      expect(await agent.callTool('tool')).toEqual(failure(expect.stringMatching(text)))
      expect([execute.mock.calls.length, onError.mock.calls.length]).toEqual([runs, 1])
    },
  )

  test.each([
    ['passes it on', (_, next) => next(), /^Sold out\.$/],
    ['forgets to wait', (_, next) => void next(), /^Sold out\.$/],
    ['swallows it', (_, next) => next().catch(() => {}), /^Sold out\.$/],
    ['rewords it', (_, next) => next().catch(fail('Sorry.')), /^The tool may have run.*Sorry\.$/],
  ])('a failure of execute stays one when middleware %s', async (_, middleware, text) => {
    mount({ middleware: [middleware], execute: fail('Sold out.'), onError() {} })
    expect(await agent.callTool('tool')).toEqual(failure(expect.stringMatching(text)))
  })

  test('middleware can try again after a failure, but cannot repeat a success', async () => {
    const execute = vi.fn().mockRejectedValueOnce(new Error('Busy.')).mockResolvedValue('paid')
    mount({ execute, middleware: [(_, next) => next().catch(next).then(next)] })
    expect(await callForText('tool')).toBe('paid')
    expect(execute).toHaveBeenCalledTimes(2)
  })

  test('an action never starts after its call has been answered', async () => {
    let late
    const execute = vi.fn()
    mount({ execute, middleware: [(_, next) => ((late = next), 'cached')] })
    expect(await callForText('tool')).toBe('cached')
    await expect(late()).rejects.toThrow(/abort/i)
    expect(execute).not.toHaveBeenCalled()
  })

  test('observers hear of every call once, and one that throws changes nothing', async () => {
    const logged = silenceErrors()
    onTestFinished(observeCalls(fail('Observer')))
    const calls = observed()
    const error = new Error('Sold out.')
    const results = ['done', error, failure('No.')]
    const inputSchema = z.object({ id: z.int().default(1) })
    mount({ inputSchema, execute: () => results.shift(), onError() {} })
    const answers = []
    for (const args of [{}, {}, {}, { id: 'x' }]) answers.push(await agent.callTool('tool', args))

    expect(answers[0]).toEqual(success('done'))
    expect(calls.map((call) => call.answer)).toEqual(answers)
    expect(calls).toMatchObject([
      {
        name: 'tool',
        source: 'agent',
        args: { id: 1 },
        outcome: 'ok',
        ran: true,
        error: undefined,
      },
      { outcome: 'failed', ran: true, error },
      { outcome: 'failed', ran: true },
      { args: { id: 'x' }, outcome: 'refused', ran: false, error: expect.any(Error) },
    ])
    expect(calls[0].duration).toBeGreaterThanOrEqual(0)
    expect(logged).toHaveBeenCalledTimes(4)
  })

  test.skipIf(isOld)('a call that is cancelled in middleware never runs', async () => {
    const { middleware, reached, open } = gate()
    const [calls, execute, cancel] = [observed(), vi.fn(), new AbortController()]
    mount({ middleware: [middleware], execute })
    agent.callTool('tool', {}, cancel).catch(() => {})
    const { signal } = await reached
    cancel.abort()
    await expect.poll(() => calls).toMatchObject([{ outcome: 'cancelled', ran: false }])
    open()
    await drainQueues()
    expect([signal.aborted, execute.mock.calls]).toEqual([true, []])
  })

  test.each([
    ['ignores it', () => {}],
    ['gives up at once', (signal, reject) => (signal.onabort = () => reject(signal.reason))],
  ])('a time limit aborts the signal and frees the queue, where execute %s', async (_, react) => {
    const hung = work()
    const execute = ({ id }, context) => (id ? 'second' : hung.execute({}, context))
    const calls = observed()
    mount({ execute, middleware: [withTimeout(3000)], onError() {} })
    await agent.waitForTool('tool')
    holdTimers()
    const first = await arrive('tool')
    const { signal } = await hung.reached
    const second = await arrive('tool', { id: 2 })
    react(signal, hung.fail)

    vi.advanceTimersByTime(2999)
    expect(signal.aborted).toBe(false)
    vi.advanceTimersByTime(1)
    expect(signal.reason.name).toBe('TimeoutError')
    expect(await first.answer).toMatch(/may still happen.*timed out after 3000 ms/)
    expect(await second.answer).toBe('second')
    expect(calls).toMatchObject([{ outcome: 'failed', ran: true }, { outcome: 'ok' }])
    expect(vi.getTimerCount()).toBe(0)
  })

  test('a time limit that passes before execute says that it did not run', async () => {
    const { middleware, open } = gate()
    const execute = vi.fn()
    mount({ execute, middleware: [withTimeout(5), middleware] })
    expect(await callForText('tool')).toMatch(/^The tool did not run: The call timed out/)
    open()
    await drainQueues()
    expect(execute).not.toHaveBeenCalled()
  })
})

test('bad arguments to the page-wide functions name their cause', () => {
  expect(() => addMiddleware()).toThrow('Expected a function, but got undefined.')
  expect(() => observeCalls(null)).toThrow('Expected a function, but got null.')
  for (const ms of [0, -1, NaN, '5', undefined]) {
    expect(() => withTimeout(ms)).toThrow('needs a positive number of milliseconds')
  }
})
