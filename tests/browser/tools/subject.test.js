import { arrive, gate, holdTimers, turns, work } from '#support/calls.js'
import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { agent, callForText, isOld, toolNames, useAgent } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'

useAgent()

const OTHER_SUBJECT = /^The tool did not run.*List the tools again/

describe.each(ENTRIES)('$name', ({ mount }) => {
  test.each([
    ['description', (id) => ({ description: `Adds a note to order ${id}.` })],
    ['title', (id) => ({ title: `Order ${id}` })],
    ['actsOn', (id) => ({ actsOn: id })],
    ['actsOn, and back', (id) => ({ actsOn: id }), true],
  ])('a queued note for order 1 is refused after a change of %s', async (_, about, isBack) => {
    const notes = []
    const first = work()
    const order = (id) => ({
      ...about(id),
      execute: (args, context) => (notes.push([id, args.text]), first.execute(args, context)),
    })
    const tool = mount(order(1))
    const a = await arrive('tool', { text: 'a' })
    const { lifetime, signal } = await first.reached
    const b = await arrive('tool', { text: 'b' })
    await tool.update(order(2))
    if (isBack) await tool.update(order(1))

    expect(await b.answer).toMatch(OTHER_SUBJECT)
    expect([lifetime.aborted, signal.aborted]).toEqual([true, false])
    first.finish('noted')
    expect(await a.answer).toBe('noted')
    expect(notes).toEqual([[1, 'a']])
  })

  test('a call made from the description of order 1 never runs for order 2', async () => {
    const first = work()
    const second = vi.fn(() => 'order 2')
    const tool = mount({ description: 'Order 1.', execute: first.execute })
    const a = await arrive('tool')
    await first.reached
    await tool.update({ description: 'Order 2.', execute: second })
    // Chromium 150 goes on listing the old tool until its call is answered.
    const [{ description }] = await agent.listTools()
    const b = await arrive('tool')
    first.finish('order 1')
    expect([await a.answer, description]).toEqual(['order 1', isOld ? 'Order 1.' : 'Order 2.'])
    expect(await b.answer).toMatch(isOld ? OTHER_SUBJECT : 'order 2')
  })

  test('a constant actsOn lets a description change under a waiting call', async () => {
    const { middleware, reached, open } = gate()
    const tool = mount({ actsOn: NaN, description: '1 item.', middleware: [middleware] })
    const answer = callForText('tool')
    const { lifetime } = await reached
    await tool.update({ actsOn: NaN, description: '2 items.' })
    open()
    expect([await answer, lifetime.aborted]).toEqual(['done', false])
  })

  test.each([
    ['s', /^done$/],
    ['m', /did not run.*size/s],
  ])('a schema that changes under a waiting call checks it anew: %s', async (size, text) => {
    const { middleware, reached, open } = gate()
    const sizes = (...list) => ({ type: 'object', properties: { size: { enum: list } } })
    const tool = mount({ inputSchema: sizes('s', 'm'), middleware: [middleware] })
    const answer = callForText('tool', { size })
    await reached
    await tool.update({ inputSchema: sizes('s') })
    open()
    expect(await answer).toMatch(text)
  })

  test.each([
    ['unmounts', (tool) => tool.unmount(), /no longer available/, true],
    [
      'is disabled',
      (tool, rest) => tool.update({ ...rest, enabled: false }),
      /no longer available/,
      true,
    ],
    ['is renamed', (tool, rest) => tool.update({ ...rest, name: 'other' }), OTHER_SUBJECT, true],
    [
      'becomes unavailable',
      (tool, rest) => tool.update({ ...rest, unavailable: 'Locked.' }),
      /Locked/,
      false,
    ],
  ])('a call in middleware does not run if its tool %s', async (_, change, text, isOver) => {
    const { middleware, reached, open } = gate()
    const execute = vi.fn()
    const tool = mount({ middleware: [middleware], execute })
    const answer = callForText('tool')
    const { lifetime } = await reached
    await change(tool, { execute })
    open()
    expect(await answer).toMatch(text)
    expect([lifetime.aborted, execute.mock.calls]).toEqual([isOver, []])
  })

  test('`unavailable` is read at the turn of a call, not at its arrival', async () => {
    const first = work()
    const tool = mount({ execute: first.execute })
    const a = await arrive('tool')
    await first.reached
    await tool.update({ unavailable: 'Saving.' })
    const b = await arrive('tool')
    await tool.update({})
    first.finish('saved')
    expect([await a.answer, await b.answer]).toEqual(['saved', 'done'])
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('a hung call keeps its name from a new owner for five seconds at most', async () => {
    const hung = work()
    const old = mount({ execute: hung.execute, onError() {} })
    const { answer } = await arrive('tool')
    const { signal } = await hung.reached
    holdTimers()
    old.unmount()
    const next = mount({ execute: () => 'next' })
    await turns()
    vi.advanceTimersByTime(5000)
    vi.useRealTimers()
    await expect.poll(next.status).toBe('registered')
    expect([await callForText('tool'), signal.aborted]).toEqual(['next', false])

    hung.finish('late')
    expect(await answer).toMatch(isOld ? /may still happen/ : /^late$/)
  })

  test('a slow call of a tool that has left is answered, while nobody wants the name', async () => {
    const slow = work()
    const tool = mount({ execute: slow.execute })
    const { answer } = await arrive('tool')
    await slow.reached
    holdTimers()
    tool.unmount()
    vi.advanceTimersByTime(60_000)
    vi.useRealTimers()
    slow.finish('late')
    expect(await answer).toBe('late')
    await expect.poll(toolNames).toEqual([])
  })
})
