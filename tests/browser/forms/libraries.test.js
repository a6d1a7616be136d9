import {
  agent,
  callForText,
  drainQueues,
  failure,
  pause,
  success,
  useAgent,
} from '#support/host.js'
import { observeCalls, requireConfirmation } from '@webmcp/core'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'
import { LIBRARIES } from './libraries.jsx'
import { isWaiting } from './markup.js'
import { INITIAL } from './signup.js'

useAgent()

const ADA = { email: 'ada@example.com', plan: 'team' }
const naming = (text) => failure(expect.stringMatching(text))

describe.each(LIBRARIES)('$name', ({ mount }) => {
  async function offer(options) {
    const execute = vi.fn(options?.execute ?? (() => 'saved'))
    const form = mount({ ...options, execute })
    return { ...form, execute, tool: await agent.waitForTool('sign_up') }
  }

  test("the agent sees the form's own rules", async () => {
    const { tool } = await offer()
    expect(tool.inputSchema).toMatchObject({
      properties: {
        email: { format: 'email' },
        plan: { enum: ['free', 'team'] },
        seats: { maximum: 9 },
      },
      required: ['email', 'plan'],
    })
  })

  test('fills custom controls, keeps the fields that were not named, and saves once', async () => {
    const { execute, find } = await offer()
    const args = { ...ADA, seats: '3', address: { city: 'Bergen' }, isAdmin: true }
    expect(await agent.callTool('sign_up', args)).toEqual(success('saved'))
    expect(execute.mock.calls).toMatchObject([[{}, { source: 'agent' }]])
    expect(execute.mock.calls[0][0]).toEqual({
      ...ADA,
      seats: 3,
      code: '#A',
      address: { city: 'Bergen', zip: '1' },
    })
    expect([find('.plan').textContent, find('[name=email]').value]).toEqual(['team', ADA.email])
  })

  test('a transform runs once', async () => {
    const { execute, find } = await offer()
    await agent.callTool('sign_up', { ...ADA, code: 'B' })
    expect([find('[name=code]').value, execute.mock.calls[0][0].code]).toEqual(['B', '#B'])
  })

  test.each([
    [{ ...ADA, email: 'ada@x.invalid' }, /email: Use a real address/],
    [{ ...ADA, plan: 'gold' }, /plan: /],
    [{ ...ADA, address: { zip: '2' } }, /address\.zip: is locked/],
  ])('refuses %j, and changes nothing', async (args, message) => {
    const { execute, values } = await offer()
    expect(await agent.callTool('sign_up', args)).toEqual(naming(message))
    expect(values()).toEqual(INITIAL)
    expect(execute).not.toHaveBeenCalled()
  })

  test('a locked field may be repeated', async () => {
    await offer()
    expect(await callForText('sign_up', { ...ADA, address: { zip: '1' } })).toBe('saved')
  })

  test.each([
    ['a looser schema', { type: 'object', properties: { email: { type: 'string' } } }],
    ['no schema', undefined],
  ])(
    "with %s the agent reads the library's errors, and nobody is asked",
    async (_, inputSchema) => {
      const ended = []
      onTestFinished(observeCalls((call) => ended.push(call)))
      const ask = vi.fn()
      const { execute } = await offer({
        inputSchema,
        middleware: [requireConfirmation('Sure?', { ask })],
      })
      expect(await agent.callTool('sign_up', { email: 'ada@x.invalid' })).toEqual(
        naming(/^The tool did not run: .*\nemail: Use a real address\.$/),
      )
      expect(ended).toMatchObject([{ outcome: 'refused', ran: false }])
      expect([execute.mock.calls, ask.mock.calls]).toEqual([[], []])
    },
  )

  test('without a schema the fields are filled', async () => {
    const { execute } = await offer({ inputSchema: undefined })
    expect(await callForText('sign_up', { email: ADA.email })).toBe('saved')
    expect(execute.mock.calls).toMatchObject([[{ email: ADA.email, plan: 'free' }, {}]])
  })

  /** Fires the trusted event that typing does, at once. */
  function typeOver(field, text) {
    field.focus()
    field.select()
    document.execCommand('insertText', false, text)
  }

  test("what the person types between the fill and the submit is not saved as the agent's", async () => {
    const { execute, find, values } = await offer()
    const email = find('[name=email]')
    const observer = new MutationObserver(() => {
      observer.disconnect()
      typeOver(email, 'person@example.com')
    })
    observer.observe(find('.plan'), { subtree: true, characterData: true, childList: true })
    expect(await agent.callTool('sign_up', ADA)).toEqual(naming(/did not run: the person changed/))
    expect(execute).not.toHaveBeenCalled()
    expect(values().email).toBe('person@example.com')
  })

  test('an error in what the person types during a save does not deny the save', async () => {
    const { find } = await offer({
      execute: async ({ code }) => {
        if (code === '#A') return
        typeOver(find('[name=email]'), 'half an addr')
        await pause(100)
      },
    })
    // After a first submit, the libraries validate as the person types.
    await agent.callTool('sign_up', ADA)
    expect(await agent.callTool('sign_up', { ...ADA, code: 'B' })).toEqual(
      naming(/^The tool may have run[^]*email/),
    )
  })

  test('a declined call takes its values back', async () => {
    const { execute, values, find } = await offer({
      middleware: [requireConfirmation('Sure?', { ask: () => false })],
    })
    expect(await agent.callTool('sign_up', { ...ADA, address: { city: 'Bergen' } })).toEqual(
      naming(/declined/),
    )
    expect([values(), find('.plan').textContent]).toEqual([INITIAL, 'free'])
    expect(execute).not.toHaveBeenCalled()
  })

  test('an error that execute sets on a field is a failure, and the next call is free of it', async () => {
    const form = await offer({
      resetOnSuccess: true,
      execute: ({ email }) => (email === ADA.email ? form.setError('email', 'Taken.') : 'saved'),
    })
    expect(await agent.callTool('sign_up', ADA)).toEqual(naming(/email: Taken\./))
    expect([form.find('output').textContent, form.values().email]).toEqual(['Taken.', ADA.email])

    expect(await callForText('sign_up', { ...ADA, email: 'grace@example.com' })).toBe('saved')
    expect([form.values(), form.find('[name=email]').value]).toEqual([INITIAL, ''])
  })

  test('what execute throws keeps its text', async () => {
    await offer({ onError() {}, execute: () => Promise.reject(new Error('Offline')) })
    expect(await agent.callTool('sign_up', ADA)).toEqual(failure('Offline'))
  })

  test("a person's invalid submit shows its errors and saves nothing, and a valid one saves once", async () => {
    const log = vi.spyOn(console, 'error')
    const { execute, find } = await offer()
    await userEvent.fill(find('[name=email]'), 'ada@x.invalid')
    await userEvent.click(find('[type=submit]'))
    await expect.poll(() => find('output').textContent).toBe('Use a real address.')
    await drainQueues()
    expect([execute.mock.calls, log.mock.calls]).toEqual([[], []])

    await userEvent.fill(find('[name=email]'), ADA.email)
    await userEvent.click(find('[type=submit]'))
    await expect
      .poll(() => execute.mock.calls)
      .toMatchObject([[{ email: ADA.email }, { source: 'person' }]])
    await drainQueues()
    expect(execute).toHaveBeenCalledOnce()
  })

  test('the agent hears of a value that the person has spoilt', async () => {
    const { execute, find } = await offer({ autoSubmit: false })
    const answer = agent.callTool('sign_up', ADA)
    await expect.poll(isWaiting).toBe(true)
    await userEvent.fill(find('[name=email]'), 'ada@x.invalid')
    await userEvent.click(find('[type=submit]'))
    expect(await answer).toEqual(naming(/email: Use a real address/))
    expect(find('[name=email]').value).toBe('ada@x.invalid')
    expect(execute).not.toHaveBeenCalled()
  })
})
