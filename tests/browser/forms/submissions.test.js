import {
  agent,
  callForText,
  deferred,
  drainQueues,
  failure,
  isOld,
  pause,
  toolNames,
  useAgent,
} from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { CORE_FORM_ENTRIES, fill, FORM_ENTRIES } from './entries.jsx'
import { FILLED } from './order.js'

useAgent()

describe.each(FORM_ENTRIES)('$name', ({ offer }) => {
  test("the agent's values reach the app's state before execute runs", async () => {
    let seen
    const order = await offer(({ values }) => ({
      autoSubmit: true,
      execute: (data, { agentInvoked }) => void (seen = { values, data: [...data], agentInvoked }),
    }))
    expect(await agent.callTool('order', FILLED)).toEqual({ content: [] })
    expect(seen).toEqual({
      values: FILLED,
      agentInvoked: true,
      data: [
        ...new URLSearchParams(
          'text=Ada&number=3&date=2030-01-31&note=Ring twice&size=m&extras=a&extras=c&gift=on&speed=fast&intent=buy',
        ),
      ],
    })

    await expect.poll(toolNames).toEqual(['order'])
    await agent.callTool('order', { gift: false, speed: 'slow' })
    expect(order.values()).toEqual({ ...FILLED, gift: false, speed: 'slow' })
  })

  test("a person's click counts once", async () => {
    const execute = vi.fn()
    const order = await offer({ execute })
    const gift = order.find('[name=gift]')
    const onClick = vi.fn()
    gift.addEventListener('click', onClick)

    await userEvent.click(gift)
    expect([order.values().gift, gift.checked, onClick.mock.calls.length]).toEqual([true, true, 1])
    await userEvent.keyboard(' ')
    expect([order.values().gift, gift.checked, onClick.mock.calls.length]).toEqual([
      false,
      false,
      2,
    ])

    await userEvent.click(order.find('button'))
    const [[data, context]] = execute.mock.calls
    expect(data.get('intent')).toBe('buy')
    expect(context).toEqual({
      agentInvoked: false,
      source: 'person',
      submitter: order.find('button'),
      signal: expect.any(AbortSignal),
      lifetime: expect.any(AbortSignal),
    })
  })

  test('by default the person submits what the agent has filled, with their own changes', async () => {
    const order = await offer()
    const { answer } = await fill(order)
    expect(order.state().isExecuting).toBe(false)
    await userEvent.fill(order.find('[name=text]'), 'Grace')
    await userEvent.click(order.find('button'))
    expect((await answer).content.map(({ text }) => text)).toEqual([
      'Ordered for Grace',
      'The person changed these values, which became:\ntext: "Grace"',
    ])
    await expect
      .poll(order.state)
      .toMatchObject({ isAwaitingUser: false, isExecuting: false, isRegistered: true })
  })

  test('a failure reaches the agent with its message, and keeps what was filled', async () => {
    const error = new Error('Out of stock')
    const onError = vi.fn()
    const order = await offer({
      autoSubmit: true,
      resetOnSuccess: true,
      onError,
      execute: () => Promise.reject(error),
    })
    expect(await agent.callTool('order', { text: 'Ada' })).toEqual(failure('Out of stock'))
    await drainQueues()
    expect(onError.mock.calls).toEqual([[error]])
    expect(order.find('[name=text]').value).toBe('Ada')
  })

  test('formatOutput and the json format apply', async () => {
    const formatOutput = (id, data) => ({ id, text: data.get('text') })
    await offer({ autoSubmit: true, resultFormat: 'json', execute: () => 7, formatOutput })
    expect(await agent.callTool('order', { text: 'Ada' })).toEqual({ id: 7, text: 'Ada' })
  })

  test('resetOnSuccess resets once the agent has its answer', async () => {
    const order = await offer({ autoSubmit: true, resetOnSuccess: true })
    const onReset = vi.fn()
    order.find('form').addEventListener('reset', onReset)
    expect(await callForText('order', { text: 'Ada' })).toBe('Ordered for Ada')
    await expect.poll(() => onReset.mock.calls.length).toBe(1)
  })

  test('answers one call after another', async () => {
    await offer({ autoSubmit: true, resetOnSuccess: true }, { lock: 'field' })
    for (const text of 'abcdefghij') {
      expect(await callForText('order', { text })).toBe(`Ordered for ${text}`)
    }
  })

  test.each(['field', 'fieldset', 'readonly', 'button'])(
    'answers although the page locks its %s while it waits',
    async (lock) => {
      const work = deferred()
      const order = await offer({ autoSubmit: true, execute: () => work.promise }, { lock })
      const answer = callForText('order', { text: 'Ada' })
      const locked = () => order.find(':disabled, [readonly], [inert]')
      await expect.poll(locked).not.toBe(null)
      await drainQueues()
      work.resolve('done')
      expect(await answer).toBe('done')
      await expect.poll(locked).toBe(null)
      await expect.poll(toolNames).toEqual(['order'])
    },
  )

  test.each([
    ['at once', (show) => void show(false)],
    ['and then waits', (show) => (show(false), pause())],
    ['after a wait', (show) => pause().then(() => void show(false))],
  ])('answers although execute shows a thank-you screen %s', async (_, act) => {
    const order = await offer(({ show }) => ({
      autoSubmit: true,
      async execute() {
        await act(show)
        return 'done'
      },
    }))
    expect(await callForText('order')).toBe('done')
    await expect.poll(() => order.find('form')).toBe(null)
    expect(order.find('p').textContent).toBe('Thank you')
    await expect.poll(toolNames).toEqual([])
  })

  test.each([
    ['unmounts', (order) => order.unmount()],
    ['is disabled', (order) => order.update({ enabled: false })],
    ['is renamed', (order) => order.update({ name: 'buy' })],
  ])('answers although the tool %s during the call', async (_, change) => {
    const work = deferred()
    const execute = vi.fn(() => work.promise)
    const order = await offer({ autoSubmit: true, execute })
    const answer = callForText('order')
    await expect.poll(() => execute.mock.calls.length).toBe(1)
    await change(order)
    await drainQueues()
    work.resolve('done')
    expect(await answer).toBe('done')
    await expect.poll(toolNames).not.toContain('order')
  })
})

describe.each(CORE_FORM_ENTRIES)('$name', ({ offer }) => {
  async function refusalOf(answer) {
    expect(await answer).toEqual(failure(expect.stringContaining('did not run')))
    return (await answer).content[0].text
  }

  test('a reset ends the wait', async () => {
    const execute = vi.fn()
    const order = await offer({ execute })
    const { answer } = await fill(order)
    order.find('form').reset()
    expect(await refusalOf(answer)).toMatch(/reset/)
    await expect.poll(() => order.state().isAwaitingUser).toBe(false)
    expect(execute).not.toHaveBeenCalled()
  })

  // Chromium 150 tells a page nothing of a cancellation, and keeps the call open.
  test.runIf(isOld)('the person can still submit after a cancellation', async () => {
    const execute = vi.fn()
    const order = await offer({ execute })
    const call = new AbortController()
    const { answer } = await fill(order, { signal: call.signal })
    call.abort()
    await expect(answer).rejects.toThrow(/abort/i)
    await userEvent.click(order.find('button'))
    await expect.poll(order.state).toMatchObject({ isAwaitingUser: false, isExecuting: false })
    expect(execute).toHaveBeenCalledOnce()
  })

  test.skipIf(isOld)('a cancellation ends the wait', async () => {
    const order = await offer()
    const call = new AbortController()
    await fill(order, { signal: call.signal })
    call.abort()
    await expect.poll(() => order.state().isAwaitingUser).toBe(false)
  })

  test.skipIf(isOld)('a cancellation aborts a running execute, and is no error', async () => {
    const started = deferred()
    const onError = vi.fn()
    const execute = (_, { signal }) => new Promise(() => started.resolve(signal))
    const order = await offer({ autoSubmit: true, resetOnSuccess: true, onError, execute })
    const call = new AbortController()
    agent.callTool('order', { text: 'Ada' }, { signal: call.signal }).catch(() => {})
    const signal = await started.promise
    call.abort()

    await expect.poll(() => signal.aborted).toBe(true)
    await expect.poll(toolNames).toEqual(['order'])
    expect(order.state().isExecuting).toBe(false)
    expect(order.find('[name=text]').value).toBe('Ada')
    expect(onError).not.toHaveBeenCalled()
  })

  test('HTML validation refuses a value before execute', async () => {
    const execute = vi.fn()
    const order = await offer({ autoSubmit: true, execute })
    expect(await refusalOf(agent.callTool('order', { number: 0 }))).toMatch(/number: .* 1/)
    await expect.poll(() => order.state().isAwaitingUser).toBe(false)
    expect(execute).not.toHaveBeenCalled()
  })

  test('a reset during the call is answered', async () => {
    const execute = () => (order.find('form').reset(), pause().then(() => 'done'))
    const order = await offer({ autoSubmit: true, execute })
    expect(await callForText('order')).toBe('done')
  })
})
