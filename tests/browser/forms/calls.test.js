// What holds for every tool holds for a form: through each entry point.
import {
  agent,
  callForText,
  deferred,
  drainQueues,
  failure,
  isOld,
  pause,
  spyOnRegistrations,
  success,
  toolNames,
  useAgent,
} from '#support/host.js'
import {
  addMiddleware,
  createScope,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
  withTimeout,
} from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { CORE_FORM_ENTRIES, fill, FORM_ENTRIES } from './entries.jsx'
import { EMPTY, FILLED } from './order.js'

useAgent()

const saying = (text) => failure(expect.stringMatching(text))

function scopeOf(options) {
  const scope = createScope(options)
  onTestFinished(scope.stop)
  return scope
}

function observed() {
  const ended = []
  onTestFinished(observeCalls((call) => ended.push(call)))
  return ended
}

describe.each(FORM_ENTRIES)('$name', ({ mount, offer }) => {
  test("middleware runs from the page's to the form's own, with the FormData", async () => {
    const seen = []
    const note = (label) => (call, next) => (
      seen.push([label, call.source, call.args.get('text')]),
      next()
    )
    onTestFinished(addMiddleware(note('page')))
    const scope = scopeOf({ middleware: [note('scope')] })
    await offer({ autoSubmit: true, scope, middleware: [note('form')] })
    expect(await callForText('order', { text: 'Ada' })).toBe('Ordered for Ada')
    expect(seen).toEqual(['page', 'scope', 'form'].map((label) => [label, 'agent', 'Ada']))
  })

  test('an agent is asked about, and a person starts execute inside the submit event', async () => {
    const ask = vi.fn(() => false)
    const execute = vi.fn(() => void events.push(window.event?.type))
    const events = []
    const middleware = [requireConfirmation((data) => `For ${data.get('text')}?`, { ask })]
    const order = await offer({ autoSubmit: true, middleware, execute })
    expect(await agent.callTool('order', { text: 'Ada' })).toEqual(saying(/did not run.*declined/))

    order.find('button').click()
    expect(events).toEqual(['submit'])
    expect(ask.mock.calls).toMatchObject([[{ message: 'For Ada?' }]])
  })

  test.each([true, false])(
    'unavailable refuses at once and changes no field (autoSubmit: %s)',
    async (autoSubmit) => {
      const execute = vi.fn()
      const order = await offer({ autoSubmit, execute })
      const registrations = spyOnRegistrations()
      const onSubmit = vi.fn()
      order.find('form').addEventListener('submit', onSubmit)
      await order.update({ autoSubmit, execute, unavailable: 'The shop is closed.' })
      expect(await toolNames()).toEqual(['order'])

      const args = { text: 'Ada', gift: true, size: 'm' }
      expect(await agent.callTool('order', args)).toEqual(
        failure('The tool did not run: The shop is closed.'),
      )
      expect([order.values(), order.find('[name=text]').value]).toEqual([EMPTY, ''])
      expect([execute.mock.calls, registrations.mock.calls]).toEqual([[], []])
      expect(onSubmit).toHaveBeenCalledTimes(0)
    },
  )

  test('a call that waits is refused once the form acts on another record', async () => {
    const execute = vi.fn()
    const order = await offer({ actsOn: 1, execute })
    const { answer } = await fill(order)
    await order.update({ actsOn: 2, execute })
    expect(await answer).toEqual(saying(/did not run.*List the tools again/))
    expect(order.state().isAwaitingUser).toBe(false)
    expect(execute).not.toHaveBeenCalled()
  })

  test('a form that leaves tells the agent who waits', async () => {
    const order = await offer()
    const { answer } = await fill(order)
    order.unmount()
    expect(await answer).toEqual(saying(/did not run.*no longer available/))
  })

  test('a scope and a modal hold the form back, and a modal ends no wait', async () => {
    const scope = scopeOf({})
    const order = await offer({ scope })
    scope.update({ enabled: false })
    await expect.poll(toolNames).toEqual([])
    scope.update({})
    await expect.poll(order.status).toBe('registered')

    const modal = scopeOf({ modal: true })
    await expect.poll(toolNames).toEqual([])
    modal.stop()
    await expect.poll(order.status).toBe('registered')

    const { answer } = await fill(order)
    const picker = scopeOf({ modal: true })
    await drainQueues()
    picker.stop()
    await userEvent.click(order.find('button'))
    expect(await answer).toEqual(success('Ordered for Ada'))
  })

  test('the answer waits for what the app names, and for the page', async () => {
    const [started, loading] = [deferred(), deferred()]
    const order = await offer(({ show }) => ({
      autoSubmit: true,
      execute() {
        waitForToolsUntil(loading.promise.then(() => show(false)))
        started.resolve()
      },
    }))
    const onAnswer = vi.fn(() => order.find('p')?.textContent)
    const answer = agent.callTool('order').then(onAnswer)
    await started.promise
    await drainQueues()
    expect(onAnswer).not.toHaveBeenCalled()
    loading.resolve()
    expect(await answer).toBe('Thank you')
  })

  test.each(['pay', 'order'])(
    "a wizard's next form is listed when the answer comes, as %s",
    async (name) => {
      await offer(({ show }) => ({
        autoSubmit: true,
        async execute() {
          await pause()
          show(false)
          mount({ name, description: 'Step 2.', autoSubmit: true, execute: () => 'paid' })
        },
      }))
      await agent.callTool('order')
      // Chromium 150 would drop the answer if its tool left any earlier.
      if (isOld && name === 'order')
        await vi.waitUntil(async () => (await agent.listTools())[0]?.description === 'Step 2.')
      expect(await agent.listTools()).toContainEqual(
        expect.objectContaining({ name, description: 'Step 2.' }),
      )
      expect(await callForText(name)).toBe('paid')
    },
  )

  test('a busy form does not register again, and is whole when the answer comes', async () => {
    await offer({ autoSubmit: true, execute: () => pause() }, { lock: 'fieldset' })
    const registrations = spyOnRegistrations()
    await agent.callTool('order')
    expect(await agent.listTools()).toMatchObject([{ inputSchema: { properties: { text: {} } } }])
    await drainQueues()
    expect(registrations).not.toHaveBeenCalled()
  })

  describe('with options of its own', () => {
    const inputSchema = { type: 'object', properties: { text: { type: 'string', minLength: 2 } } }

    test('a refusal after the fill takes the values back from the state too', async () => {
      const order = await offer({ autoSubmit: true, middleware: [() => new Error('No')] })
      const { speed: _, number: __, ...args } = FILLED
      expect(await agent.callTool('order', args)).toEqual(saying(/No/))
      expect(order.values()).toEqual(EMPTY)
    })

    test('inputSchema is published, and checked before anything is filled', async () => {
      const order = await offer({
        autoSubmit: true,
        inputSchema,
        annotations: { readOnlyHint: true },
      })
      expect(await agent.listTools()).toMatchObject([
        { inputSchema, annotations: { readOnlyHint: true } },
      ])
      expect(await agent.callTool('order', { text: 'A' })).toEqual(saying(/text/))
      expect(order.values()).toEqual(EMPTY)
      expect(await callForText('order', { text: 'Ada' })).toBe('Ordered for Ada')
    })

    test("fill sets the app's state, which is on the page before the submit", async () => {
      await offer(({ setValues }) => ({
        autoSubmit: true,
        inputSchema,
        fill: ({ text }) => setValues({ text: `Dr ${text}` }),
      }))
      expect(await callForText('order', { text: 'Ada' })).toBe('Ordered for Dr Ada')
    })
  })
})

describe.each(CORE_FORM_ENTRIES)('$name', ({ offer }) => {
  test('a time limit frees the form', async () => {
    const execute = vi
      .fn()
      .mockReturnValueOnce(new Promise(() => {}))
      .mockReturnValue('done')
    const order = await offer(
      { autoSubmit: true, onError() {}, middleware: [withTimeout(50)], execute },
      { lock: 'field' },
    )
    expect(await agent.callTool('order')).toEqual(saying(/may still happen/))
    expect(order.state().isExecuting).toBe(false)
    expect(await callForText('order', { text: 'Ada' })).toBe('done')
  })

  test('so is one whose question is open, and the question goes away', async () => {
    const asked = deferred()
    const execute = vi.fn()
    const ask = ({ signal }) => new Promise(() => asked.resolve(signal))
    const options = {
      autoSubmit: true,
      execute,
      middleware: [requireConfirmation('Sure?', { ask })],
    }
    const order = await offer({ ...options, actsOn: 1 })
    const answer = agent.callTool('order')
    const signal = await asked.promise
    await order.update({ ...options, actsOn: 2 })
    expect(await answer).toEqual(saying(/did not run.*List the tools again/))
    expect([signal.aborted, execute.mock.calls]).toEqual([true, []])
  })

  test('with a constant actsOn, a new description ends no wait', async () => {
    const order = await offer({ actsOn: 1 })
    const { answer } = await fill(order)
    await order.update({ actsOn: 1, description: 'Orders 2 items.' })
    await drainQueues()
    await userEvent.click(order.find('button'))
    expect(await answer).toEqual(success('Ordered for Ada'))
    await expect.poll(agent.listTools).toMatchObject([{ description: 'Orders 2 items.' }])
  })

  test('observers hear of each call once, refusals included', async () => {
    const ended = observed()
    const order = await offer({ autoSubmit: true })
    await agent.callTool('order', { text: 'Ada' })
    await expect.poll(toolNames).toEqual(['order'])
    await userEvent.click(order.find('button'))
    await expect.poll(() => ended.length).toBe(2)
    await agent.callTool('order', { number: 0 }).catch(() => {})
    await expect
      .poll(() => ended)
      .toMatchObject([
        { name: 'order', source: 'agent', outcome: 'ok', ran: true, args: expect.any(FormData) },
        { source: 'person', outcome: 'ok', ran: true },
        { source: 'agent', outcome: 'refused', ran: false },
      ])
  })

  test('the client lists and calls the form', async () => {
    const execute = vi.fn(() => 'done')
    const order = await offer({ execute })
    const client = createClient()
    expect(await client.listTools()).toMatchObject([
      { name: 'order', inputSchema: { properties: { gift: { type: 'boolean' } } } },
    ])
    const answer = client.callTool('order', FILLED)
    await expect.poll(() => order.state().isAwaitingUser).toBe(true)
    await userEvent.click(order.find('button'))
    expect(await answer).toEqual(success('done'))
    expect(order.values()).toEqual(FILLED)
    expect(execute.mock.calls).toMatchObject([[{}, { source: 'agent', agentInvoked: true }]])
  })

  test('the form is marked while a call is pending, and the focus stays', async () => {
    const work = deferred()
    const order = await offer({ execute: () => work.promise })
    const isActive = () => order.find('form').hasAttribute('data-webmcp-active')
    expect(isActive()).toBe(false)
    const { answer } = await fill(order)
    expect([isActive(), document.activeElement]).toEqual([true, document.body])

    await userEvent.click(order.find('button'))
    await expect.poll(order.state).toMatchObject({ isExecuting: true, isAwaitingUser: false })
    expect(isActive()).toBe(true)
    work.resolve()
    await answer
    expect(isActive()).toBe(false)
  })

  test.each([
    ['slow', () => pause(200)],
    ['instant', () => {}],
  ])('a double click on what the agent filled runs a %s action once', async (_, act) => {
    const execute = vi.fn(act)
    const order = await offer({ execute })
    const { answer } = await fill(order)
    await userEvent.dblClick(order.find('button'), { delay: 20 })
    await answer
    expect(execute).toHaveBeenCalledOnce()

    await userEvent.click(order.find('button'))
    expect(execute.mock.calls).toMatchObject([
      [{}, { source: 'agent' }],
      [{}, { source: 'person' }],
    ])
  })

  test('two calls that overlap get each its own answer', async () => {
    await offer({ autoSubmit: true, execute: (data) => pause().then(() => data.get('text')) })
    const [first, second] = await Promise.allSettled(
      ['a', 'b'].map((text) => callForText('order', { text })),
    )
    expect(first.value).toBe('a')
    expect(second).toMatchObject({ value: 'b' })
  })
})
