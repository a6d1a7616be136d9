// What a host does with no SDK in between. This runs against Chromium 150 and 156, and against the
// host of @webmcp/testing as each of them, so it pins the facts and keeps the fake honest at once.
import {
  agent,
  deferred,
  deniedDocument,
  drainQueues,
  isOld,
  pause,
  toolNames,
  useAgent,
} from '#support/host.js'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }
const REFUSES = isOld ? 'throws' : 'rejects'

/** `outcome` tells how the host answered, such as "rejects SecurityError". */
function register(tool, { host = document.modelContext, ...options } = {}) {
  const controller = new AbortController()
  const abort = (reason) => controller.abort(reason)
  onTestFinished(() => abort())
  try {
    const pending = host.registerTool(
      { ...BASE, ...tool },
      { signal: controller.signal, ...options },
    )
    const outcome = pending?.then(
      () => 'resolves',
      (reason) => `rejects ${reason.name}`,
    )
    return { abort, outcome: outcome ?? 'returns' }
  } catch (reason) {
    return { abort, outcome: `throws ${reason.name}` }
  }
}

/** The raw text of an answer, or the name of the failure. */
async function execute(input = isOld ? '{}' : {}, options) {
  const [tool] = await document.modelContext.getTools()
  return document.modelContext
    .executeTool(tool, input, options)
    .catch((reason) => `fails ${reason.name}`)
}

/** Chromium 150 also reports a failed call to the page, as an uncaught error. */
function allowUncaughtErrors() {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const ignore = (event) => event.preventDefault()
  for (const type of ['error', 'unhandledrejection']) {
    window.addEventListener(type, ignore)
    onTestFinished(() => window.removeEventListener(type, ignore))
  }
  // The report may follow the answer. These hooks run last to first.
  onTestFinished(drainQueues)
}

describe('registration', () => {
  test('only the older host is on navigator too', () => {
    expect(navigator.modelContext).toBe(isOld ? document.modelContext : undefined)
  })

  test('acceptance is silent on 150, and a promise on 156', async () => {
    expect(await register().outcome).toBe(isOld ? 'returns' : 'resolves')
    expect(await toolNames()).toEqual(['tool'])
  })

  test('an abort before it settles rejects with the reason on 156', async () => {
    const { abort, outcome } = register()
    abort({ name: 'MyReason' })
    expect(await outcome).toBe(isOld ? 'returns' : 'rejects MyReason')
    expect(await toolNames()).toEqual([])
  })

  const circular = {}
  circular.self = circular
  test.each([
    ['a bad name', { name: 'a b' }, {}, 'InvalidStateError'],
    ['a long name', { name: 'a'.repeat(129) }, {}, 'InvalidStateError'],
    ['an empty description', { description: '' }, {}, 'InvalidStateError'],
    ['no execute', { execute: undefined }, {}, 'TypeError'],
    ['a null schema', { inputSchema: null }, {}, 'TypeError'],
    ['a circular schema', { inputSchema: circular }, {}, 'TypeError'],
    ['an insecure origin', {}, { exposedTo: ['http://insecure.example'] }, 'SecurityError'],
  ])('refuses %s', async (_, tool, options, error) => {
    expect(await register(tool, options).outcome).toBe(`${REFUSES} ${error}`)
    expect(await toolNames()).toEqual([])
  })

  test('refuses a name that is taken, and takes it in the tick that frees it', async () => {
    const first = register()
    expect(await register().outcome).toBe(`${REFUSES} InvalidStateError`)
    first.abort()
    await register({ description: 'Second.' }).outcome
    expect(await agent.listTools()).toEqual([{ name: 'tool', description: 'Second.' }])
  })

  test('a policy refuses to register and to list', async () => {
    const host = (await deniedDocument()).modelContext
    expect(await register({}, { host }).outcome).toBe(`${REFUSES} NotAllowedError`)
    await expect(host.getTools()).rejects.toMatchObject({ name: 'NotAllowedError' })
  })

  test('on 150, aborting a registration refused for exposedTo removes a later tool', async () => {
    const refused = register({}, { exposedTo: ['http://insecure.example'] })
    await register().outcome
    refused.abort()
    expect(await toolNames()).toEqual(isOld ? [] : ['tool'])
  })

  test('toolchange fires once for a registration, and once for a removal', async () => {
    await drainQueues()
    const listener = vi.fn()
    document.modelContext.addEventListener('toolchange', listener)
    const { abort } = register()
    await expect.poll(() => listener).toHaveBeenCalledTimes(1)
    abort()
    await drainQueues()
    document.modelContext.removeEventListener('toolchange', listener)
    expect(listener).toHaveBeenCalledTimes(2)
  })

  test('lists the schema, the title and the hints that it knows', async () => {
    const inputSchema = { type: 'object' }
    const annotations = { readOnlyHint: true, consequentialHint: true, unknownHint: true }
    await register({ title: 'Tool', inputSchema, outputSchema: inputSchema, annotations }).outcome
    const [tool] = await document.modelContext.getTools()
    expect([tool.title, tool.outputSchema]).toEqual(['Tool', undefined])
    expect(tool.inputSchema).toEqual(isOld ? JSON.stringify(inputSchema) : inputSchema)
    expect(tool.annotations).toEqual({
      readOnlyHint: true,
      untrustedContentHint: false,
      ...(!isOld && { consequentialHint: true, debugging: false }),
    })
  })
})

describe('calls', () => {
  test('arguments are not checked, and a signal comes on 156 alone', async () => {
    const run = vi.fn()
    await register({ inputSchema: { type: 'object', required: ['id'] }, execute: run }).outcome
    await agent.callTool('tool', [1])
    const context = { signal: expect.objectContaining({ aborted: false }) }
    expect(run.mock.calls).toEqual([isOld ? [[1]] : [[1], context]])
  })

  test('the input is JSON text on 150, and an object on 156', async () => {
    await register({ execute: (args) => args }).outcome
    expect([await execute('{"a":1}'), await execute({ a: 1 })]).toEqual(
      isOld ? ['{"a":1}', 'fails UnknownError'] : ['fails TypeError', '{"a":1}'],
    )
  })

  test.each([
    ['a string', 'text', 'text'],
    ['an empty string', '', 'Operation succeeded'],
    ['nothing', undefined, 'undefined'],
    ['null', null, 'null'],
    ['an object', { a: [1] }, '{"a":[1]}'],
    ['an Error', new Error('Lost'), '{}'],
    ['a Map', new Map([['a', 1]]), '{}'],
    ['a BigInt inside', { a: 1n }, isOld ? '[object Object]' : 'fails UnknownError'],
  ])('a result that is %s', async (_, result, expected) => {
    allowUncaughtErrors()
    await register({ execute: () => result }).outcome
    expect(await execute()).toBe(expected)
  })

  test('a failure loses its message', async () => {
    allowUncaughtErrors()
    await register({ execute: () => Promise.reject(new Error('Secret')) }).outcome
    const reason = await agent.callTool('tool').catch((error) => error)
    expect([reason.name, reason.message.includes('Secret')]).toEqual(['UnknownError', false])
  })

  test('calls run at the same time', async () => {
    const work = deferred()
    const run = vi.fn(() => work.promise)
    await register({ execute: run }).outcome
    const answers = Promise.all([execute(), execute()])
    await expect.poll(() => run).toHaveBeenCalledTimes(2)
    work.resolve('done')
    expect(await answers).toEqual(['done', 'done'])
  })

  test('150 drops the answer of a tool that is removed during its call', async () => {
    const { abort, outcome } = register({ execute: () => (abort(), pause().then(() => 'done')) })
    await outcome
    expect(await execute()).toBe(isOld ? 'fails UnknownError' : 'done')
  })

  test('an answer survives a removal in the next task', async () => {
    const { port1, port2 } = new MessageChannel()
    const { abort, outcome } = register({ execute: async () => (port2.postMessage(0), 'done') })
    port1.onmessage = () => (port1.close(), abort())
    await outcome
    expect(await execute()).toBe('done')
  })

  test('only 156 tells the page of a cancellation', async () => {
    const run = vi.fn(() => new Promise(() => {}))
    await register({ execute: run }).outcome
    const heard = []
    const hear = (where) => (event) => heard.push(`${event.type} of ${event.toolName} on ${where}`)
    const targets = [
      [window, hear('window')],
      [document.modelContext, hear('host')],
    ]
    for (const [target, listener] of targets) {
      for (const type of ['toolactivated', 'toolcancel']) {
        target.addEventListener(type, listener)
        onTestFinished(() => target.removeEventListener(type, listener))
      }
    }

    const controller = new AbortController()
    const answer = execute(undefined, { signal: controller.signal })
    await expect.poll(() => run).toHaveBeenCalled()
    controller.abort({ name: 'MyReason' })
    expect(await answer).toBe('fails MyReason')
    await drainQueues()
    expect(run.mock.calls[0][1]?.signal.aborted).toBe(isOld ? undefined : true)
    expect(heard).toEqual(
      isOld
        ? ['toolactivated of tool on window']
        : ['toolactivated of tool on host', 'toolcancel of tool on host'],
    )
  })
})
