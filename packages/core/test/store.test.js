import {
  agent,
  bareDocument,
  deferred,
  drainQueues,
  failure,
  isOld,
  spyOnRegistrations,
  success,
  textOf,
  toolNames,
  useAgent,
} from '#support/host.js'
import { createFormTool, createTool, createToolStore, validateToolName } from '@webmcp/core'
import { installModelContext } from '@webmcp/testing'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

function started(options) {
  const tool = createTool({ ...BASE, ...options })
  onTestFinished(tool.stop)
  return tool
}

test('a store is inert until start, and its detached methods are repeatable', async () => {
  const registerTool = spyOnRegistrations()
  const { start, stop, update, getSnapshot, getServerSnapshot } = createToolStore(BASE)
  update({ ...BASE, name: 'other' })
  expect(registerTool).not.toHaveBeenCalled()
  expect(getSnapshot()).toBe(getServerSnapshot())

  for (const round of [1, 2]) {
    start()
    start()
    expect(registerTool).toHaveBeenCalledTimes(round)
    expect(await toolNames()).toEqual(['other'])
    stop()
    stop()
    expect(await toolNames()).toEqual([])
  }
  expect(getServerSnapshot()).toEqual({
    status: 'idle',
    isSupported: false,
    isRegistered: false,
    isExecuting: false,
    error: null,
  })
})

test('a host that returns nothing has accepted, and a promise is awaited', () => {
  expect(started().getSnapshot().status).toBe(isOld ? 'registered' : 'pending')
})

test('a late acceptance of a tool that has stopped does not disturb the next owner', async () => {
  const document = await bareDocument()
  const late = deferred()
  const taken = new DOMException('Duplicate tool name', 'InvalidStateError')
  const registerTool = vi.fn().mockReturnValueOnce(late.promise).mockRejectedValue(taken)
  document.modelContext = { registerTool }
  const first = started({ document })
  const next = started({ document })
  first.stop()
  await expect.poll(() => next.getSnapshot().status).toBe('error')

  const listener = vi.fn()
  next.subscribe(listener)
  late.resolve()
  await drainQueues()
  expect(listener).not.toHaveBeenCalled()
})

// Chromium 150 loses such an answer only now and then, so a host that is held still shows the order.
test.each([
  ['another answer', true],
  ['the refusal of a late call', false],
])('removal waits for a round trip when an answer follows %s', async (_, isSecondCallEarly) => {
  const document = await bareDocument()
  const [work, trip] = [deferred(), deferred()]
  const registerTool = vi.fn()
  document.modelContext = { registerTool, getTools: () => trip.promise }
  const tool = started({ document, concurrency: 'parallel', execute: () => work.promise })
  const [{ execute }, { signal }] = registerTool.mock.calls[0]

  const answers = [execute({}), isSecondCallEarly && execute({})]
  await drainQueues()
  tool.stop()
  if (!isSecondCallEarly) await execute({})
  work.resolve()
  await Promise.all(answers)
  await drainQueues()
  expect(signal.aborted).toBe(false)
  trip.resolve([])
  await expect.poll(() => signal.aborted).toBe(true)
})

test('a call leaves no listener on a signal that outlives it', async () => {
  const { signal } = new AbortController()
  const [add, remove] = ['addEventListener', 'removeEventListener'].map((key) =>
    vi.spyOn(signal, key),
  )
  expect(await started().call({}, { signal })).toEqual(success('done'))
  expect(add).toHaveBeenCalled()
  expect(remove.mock.calls).toEqual(add.mock.calls)
})

test('the signal and Symbol.dispose stop a tool', async () => {
  const controller = new AbortController()
  started({ name: 'a', signal: controller.signal })
  started({ name: 'b', signal: AbortSignal.abort() })
  const disposable = started({ name: 'c' })
  expect(await toolNames()).toEqual(['a', 'c'])
  controller.abort()
  disposable[Symbol.dispose]()
  expect(await toolNames()).toEqual([])
})

test('the snapshot is the same object until something changes', async () => {
  const tool = started()
  await expect.poll(() => tool.getSnapshot().status).toBe('registered')
  const before = tool.getSnapshot()
  const listener = vi.fn()
  const unsubscribe = tool.subscribe(listener)
  tool.update({ ...BASE, execute: () => 'new' })
  expect(tool.getSnapshot()).toBe(before)

  await tool.call()
  expect(listener.mock.calls.map(([state]) => state.isExecuting)).toEqual([true, false])
  unsubscribe()
  tool.stop()
  expect(listener).toHaveBeenCalledTimes(2)
})

test('a throwing subscriber changes nothing for the agent or other subscribers', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  const tool = started()
  const error = new Error('Subscriber')
  const other = vi.fn()
  tool.subscribe(() => {
    throw error
  })
  tool.subscribe(other)
  expect(await agent.callTool('tool')).toEqual(success('done'))
  expect(other).toHaveBeenCalled()
  expect(logged).toHaveBeenCalledWith(error)
})

test('an options object that is changed in place and passed again counts as new', async () => {
  const options = { ...BASE, inputSchema: { type: 'object', required: [] } }
  const tool = createTool(options)
  onTestFinished(tool.stop)
  options.inputSchema.required.push('id')
  tool.update(options)
  expect(await agent.listTools()).toMatchObject([{ inputSchema: { required: ['id'] } }])
  options.enabled = false
  tool.update(options)
  expect(await toolNames()).toEqual([])
})

test('a queued call reads the callbacks of its turn', async () => {
  const work = deferred()
  const execute = vi.fn(() => work.promise)
  const tool = started({ execute })
  const answers = Promise.all([tool.call(), tool.call()])
  await expect.poll(() => execute.mock.calls.length).toBe(1)
  tool.update({ ...BASE, execute: () => 'second' })
  work.resolve('first')
  expect((await answers).map(textOf)).toEqual(['first', 'second'])
})

test("call takes the agent's path without WebMCP, and refuses once stopped", async () => {
  const tool = started({ document: await bareDocument(), inputSchema: { required: ['id'] } })
  expect(await tool.call({ id: 1 })).toEqual(success('done'))
  expect(await tool.call({})).toEqual(failure('Invalid id: required'))
  tool.stop()
  expect(await tool.call({ id: 1 })).toEqual(failure(expect.stringContaining('did not run')))
})

test('one timer looks for a late host for all tools, for ten seconds', async () => {
  const [late, never] = [await bareDocument(), await bareDocument()]
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  const tools = ['a', 'b'].map((name) => started({ name, document: late }))
  started({ document: never })
  expect(vi.getTimerCount()).toBe(1)

  vi.advanceTimersByTime(9999)
  installModelContext({ document: late, version: 150 })
  vi.advanceTimersByTime(1000)
  expect(tools.map((tool) => tool.getSnapshot().status)).toEqual(['registered', 'registered'])
  expect(vi.getTimerCount()).toBe(0)
})

test('the timer ends with the last tool that waits for a host', async () => {
  const document = await bareDocument()
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  started({ document }).stop()
  expect(vi.getTimerCount()).toBe(0)
})

test('validateToolName accepts what browsers accept', () => {
  for (const name of ['a', 'Cart.add-item_2', 'x'.repeat(128)])
    expect(validateToolName(name)).toBe(null)
  for (const name of ['', 'a b', 'é', 'a\n', 'x'.repeat(129), undefined, 7]) {
    expect(validateToolName(name).message).toContain('1-128 of A-Z a-z 0-9 _ - .')
  }
})

test('a form tool names a missing or wrong element', () => {
  expect(() => createFormTool(null, BASE)).toThrow('needs a <form> element, but got null')
  const tool = createFormTool(document.createElement('div'), BASE)
  onTestFinished(tool.stop)
  expect(tool.getSnapshot().error.message).toContain('must be attached to a <form>')
})
