import { observed } from '#support/calls.js'
import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import {
  agent,
  callForText,
  deferred,
  drainQueues,
  failure,
  isOld,
  useAgent,
} from '#support/host.js'
import { requireConfirmation } from '@webmcp/core'
import { describe, expect, test, vi } from 'vitest'

useAgent()

const dialogs = () => [...document.querySelectorAll('dialog')]
const messages = () => dialogs().map((dialog) => dialog.querySelector('p').textContent)
const press = (value) => document.querySelector(`dialog [value=${value}]`).click()
const asked = (...expected) => expect.poll(messages).toEqual(expected)

const deleting = (id, execute = () => `Deleted ${id}.`) => ({
  actsOn: id,
  middleware: [requireConfirmation(`Delete ${id}?`)],
  execute,
})

describe.each(ENTRIES)('$name', ({ mount }) => {
  test.each([
    ['the record changes', (tool, execute) => tool.update(deleting(2, execute))],
    ['the page goes', (tool) => tool.unmount()],
  ])('the question goes away when %s, and late consent does nothing', async (_, change) => {
    const execute = vi.fn()
    const tool = mount(deleting(1, execute))
    const answer = callForText('tool')
    await asked('Delete 1?')
    const button = document.querySelector('dialog [value=confirm]')
    await change(tool, execute)
    expect(dialogs()).toEqual([])
    button.click()
    expect(await answer).toMatch('did not run')
    expect(execute).not.toHaveBeenCalled()
  })

  test('consent that comes in the same tick as another record does not act on it', async () => {
    let move
    const consent = deferred()
    const ask = vi.fn(() => consent.promise)
    const deleted = []
    mount(({ count, setCount }) => {
      move = () => setCount(2)
      return {
        actsOn: count,
        middleware: [requireConfirmation('Delete?', { ask })],
        execute: () => void deleted.push(count),
      }
    })
    const answer = callForText('tool')
    await expect.poll(() => ask.mock.calls.length).toBe(1)
    consent.resolve(true)
    move()
    expect([await answer, deleted]).toEqual([expect.stringMatching('did not run'), []])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('the call runs once the person agrees, and the message stays text', async () => {
    const execute = vi.fn(() => 'done')
    mount({ execute, middleware: [requireConfirmation(({ title }) => `Delete ${title}?`)] })
    const answer = callForText('tool', { title: '<img src=x>' })
    await asked('Delete <img src=x>?')
    expect([document.querySelector('dialog img'), execute.mock.calls]).toEqual([null, []])
    press('confirm')
    expect([await answer, dialogs()]).toEqual(['done', []])
  })

  test('a declined call does not run, and the agent reads why', async () => {
    const [execute, calls] = [vi.fn(), observed()]
    mount(deleting(1, execute))
    const answer = agent.callTool('tool')
    await asked('Delete 1?')
    press('decline')
    expect(await answer).toEqual(failure(expect.stringMatching(/did not run: The person declined/)))
    expect(calls).toMatchObject([{ outcome: 'refused', ran: false }])
    expect([execute.mock.calls, dialogs()]).toEqual([[], []])
  })

  test.skipIf(isOld)('a cancellation takes the question away', async () => {
    const cancel = new AbortController()
    mount(deleting(1))
    agent.callTool('tool', {}, cancel).catch(() => {})
    await asked('Delete 1?')
    cancel.abort()
    await expect.poll(dialogs).toEqual([])
  })

  test('questions come one at a time, and one that has lapsed is never asked', async () => {
    const tools = [1, 2, 3].map((id) => mount({ ...deleting(id), name: `tool_${id}` }))
    const answers = [callForText('tool_1')]
    await asked('Delete 1?')
    answers.push(callForText('tool_2'), callForText('tool_3'))
    await expect.poll(() => tools.every((tool) => tool.state().isExecuting)).toBe(true)
    tools[1].unmount()
    await drainQueues()
    expect(messages()).toEqual(['Delete 1?'])
    press('confirm')
    await asked('Delete 3?')
    press('confirm')
    expect(await Promise.all(answers)).toEqual([
      'Deleted 1.',
      expect.stringMatching('did not run'),
      'Deleted 3.',
    ])
  })

  test('an `ask` that never answers holds nothing once its tool has gone', async () => {
    const ask = vi.fn(() => new Promise(() => {}))
    const tool = mount({ middleware: [requireConfirmation('Sure?', { ask })] })
    const answer = callForText('tool', { id: 1 })
    await expect
      .poll(() => ask.mock.calls)
      .toMatchObject([[{ message: 'Sure?', call: { args: { id: 1 } } }]])
    tool.unmount()
    expect([await answer, ask.mock.calls[0][0].signal.aborted]).toEqual([
      expect.stringMatching('did not run'),
      true,
    ])

    mount({ name: 'next', middleware: [requireConfirmation('Sure?', { ask: () => true })] })
    expect(await callForText('next')).toBe('done')
  })

  test.each([
    ['gives a word', 'Sure?', () => 'cancel', /neither true nor false/],
    ['gives nothing', 'Sure?', () => {}, /declined/],
    ['rejects', 'Sure?', () => Promise.reject(new Error('No dialog.')), /No dialog/],
    ['has no message', () => undefined, () => true, /no message/],
  ])('a question that %s is no consent', async (_, message, ask, text) => {
    const execute = vi.fn()
    mount({ execute, middleware: [requireConfirmation(message, { ask })] })
    expect(await callForText('tool')).toMatch(text)
    expect(execute).not.toHaveBeenCalled()
  })
})
