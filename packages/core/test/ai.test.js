import { deferred, pause, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { isVersion7, scriptedModel } from '#support/model.js'
import { createTool, waitForToolsUntil } from '@webmcp/core'
import { declarePageTools, pageTools, withPageTools } from '@webmcp/core/ai'
import * as ai from 'ai'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'

useAgent()

const stopWhen = ({ steps }) => steps.length >= 9
const text = (value) => ({ type: 'text', value })
const error = (part) => ({ type: 'error-text', value: expect.stringContaining(part) })
// Version 7 puts "Error: " before what a tool throws.
const wholeError = (all) => ({
  type: 'error-text',
  value: expect.toBeOneOf([all, `Error: ${all}`]),
})
const record = (properties, rest) => ({ type: 'object', properties, ...rest })
const STRING = { type: 'string' }

const media = (type, data, mediaType) =>
  isVersion7 ? { type: 'file', data: { type: 'data', data }, mediaType } : { type, data, mediaType }

function offer(options) {
  const all = { name: 'tool', description: 'A tool.', execute: vi.fn(() => 'done'), ...options }
  const tool = createTool(all)
  onTestFinished(tool.stop)
  return { ...tool, execute: all.execute, change: (more) => tool.update({ ...all, ...more }) }
}

/** The AI SDK's own chat, with a server behind `fetch`. */
function chatWith(model, { tools, ...options } = {}) {
  async function fetch(_, request) {
    const body = JSON.parse(request.body)
    const all = { ...declarePageTools(body.pageTools), ...tools }
    const messages = await ai.convertToModelMessages(body.messages, { tools: all })
    return ai.streamText({ model, messages, tools: all }).toUIMessageStreamResponse()
  }
  const state = {
    status: 'ready',
    messages: [],
    pushMessage: (message) => state.messages.push(message),
    replaceMessage: (index, message) => (state.messages[index] = message),
    snapshot: (value) => structuredClone(value),
  }
  return new ai.AbstractChat({
    state,
    transport: withPageTools(new ai.DefaultChatTransport({ fetch }), options),
    sendAutomaticallyWhen: ai.lastAssistantMessageIsCompleteWithToolCalls,
  })
}

const inPage = (model, { signal, ...options } = {}) => ({
  model,
  prompt: 'Go',
  stopWhen,
  abortSignal: signal,
  ...pageTools(options),
})

const LOOPS = {
  generateText: (...given) => ai.generateText(inPage(...given)),
  streamText: (...given) => ai.streamText(inPage(...given)).consumeStream(),
  'a chat with a server'(model, options = {}) {
    const chat = chatWith(model, options)
    options.signal?.addEventListener('abort', chat.stop)
    return chat.sendMessage({ text: 'Go' })
  },
}

beforeEach(() => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

describe.each(HOSTS.slice(0, 2))('%s', (_, prepare) => {
  beforeEach(() => prepare())

  describe.each(Object.entries(LOOPS))('%s', (_loop, run) => {
    test('each step has the tools of the page that the last one led to', async () => {
      const inputSchema = { type: 'object', properties: { n: { type: 'integer' } } }
      const next = { name: 'add', inputSchema, execute: ({ n }) => n + 1 }
      const first = offer({
        name: 'open',
        execute() {
          first.stop()
          waitForToolsUntil(pause(50).then(() => offer(next)))
        },
      })
      const { model, seen } = scriptedModel([['open']], [['add', { n: 1 }]])
      await run(model)
      expect(seen.map((step) => step.names)).toEqual([['open'], ['add'], ['add']])
      expect(seen[1].tools[0]).toMatchObject({ description: 'A tool.', inputSchema })
      expect([seen[1].outputs, seen[2].outputs]).toEqual([[text('Done.')], [text('2')]])
    })

    test('a failure is a tool error', async () => {
      offer({ name: 'throws', execute: () => Promise.reject(new Error('Sold out')) })
      offer({ name: 'checks', inputSchema: { type: 'object', required: ['id'] } })
      offer({ name: 'shut', unavailable: 'The shop is shut.' })
      const { model, seen } = scriptedModel([['throws'], ['checks'], ['shut']])
      await run(model)
      expect(seen[1].outputs).toEqual([
        wholeError('Sold out'),
        error('required'),
        error('The shop is shut.'),
      ])
    })

    test('results are wrapped once', async () => {
      const image = { type: 'image', data: 'AAAA', mimeType: 'image/png' }
      const article = { type: 'doc', content: [{ type: 'text', text: 'Hello' }] }
      const summary = { content: [{ type: 'text', text: 'One' }], structuredContent: { n: 1 } }
      offer({ name: 'object', execute: () => ({ id: 1 }) })
      offer({ name: 'json', resultFormat: 'json', execute: () => article })
      offer({ name: 'image', execute: () => ({ content: [image] }) })
      offer({ name: 'both', execute: () => summary })
      const { model, seen } = scriptedModel([['object'], ['json'], ['image'], ['both']])
      await run(model)
      expect(seen[1].outputs).toEqual([
        text('{"id":1}'),
        { type: 'json', value: article },
        { type: 'content', value: [media('image-data', 'AAAA', 'image/png')] },
        text('{"n":1}\nOne'),
      ])
    })

    test('a call is refused if the person moved on while the model thought', async () => {
      const tool = offer({ actsOn: 1 })
      function think() {
        tool.change({ actsOn: 2 })
        return [['tool']]
      }
      const { model, seen } = scriptedModel(think, [['tool']])
      await run(model)
      expect([seen[1].outputs, seen[2].outputs]).toEqual([[error('did not run')], [text('done')]])
      expect(tool.execute).toHaveBeenCalledOnce()
    })

    test('a cancellation reaches the tool', async () => {
      const controller = new AbortController()
      const work = deferred()
      const { execute } = offer({ execute: vi.fn(() => work.promise) })
      const { model, seen } = scriptedModel([['tool']])
      const ended = run(model, { signal: controller.signal }).catch(() => {})
      await expect.poll(() => execute).toHaveBeenCalled()
      controller.abort()
      await ended
      expect([execute.mock.calls[0][1].signal.aborted, seen.length]).toEqual([true, 1])
      work.resolve()
    })

    test("names suit providers, a filter applies, and the app's own tools stay", async () => {
      const long = 'x'.repeat(70)
      for (const name of ['a.b', 'a_b', long, '2fa', 'secret']) offer({ name, execute: () => name })
      const { execute } = offer({ name: 'own' })
      const own = ai.tool({ inputSchema: ai.jsonSchema({}), execute: () => 'app' })
      const calls = ['a_b', 'a_b_2', 'x'.repeat(64), '_2fa', 'own'].map((name) => [name])
      const { model, seen } = scriptedModel(calls)
      await run(model, { tools: { own }, filter: ({ name }) => name !== 'secret' })
      expect(seen[0].names).not.toContain('secret')
      expect(seen[1].outputs).toEqual(['a_b', 'a.b', long, '2fa', 'app'].map(text))
      expect(execute).not.toHaveBeenCalled()
    })
  })
})

describe.each(Object.entries(LOOPS))('%s', (loop, run) => {
  test("a step's calls run in order, each after the last one's answer", async () => {
    let order = 1
    const open = () => waitForToolsUntil(pause(20).then(() => (order = 2)))
    offer({ name: 'open', execute: () => pause(20).then(open) })
    offer({ name: 'fails', execute: () => Promise.reject(new Error('No')) })
    offer({ name: 'note', execute: () => `Noted on ${order}` })
    const { model, seen } = scriptedModel([['open'], ['fails'], ['note']])
    await run(model)
    expect(seen[1].outputs).toEqual([text('Done.'), error('No'), text('Noted on 2')])
  })

  test("a repeated id runs once in a step, and no call gets another's answer", async () => {
    const { execute } = offer({ execute: vi.fn(({ n }) => `Paid ${n}`) })
    const pay = (n) => ['tool', { n }, 'same']
    const { model, seen } = scriptedModel([pay(1), pay(1), pay(2)], [pay(3)])
    await run(model)
    expect(execute.mock.calls.map(([{ n }]) => n)).toEqual([1, 3])
    const both = expect.arrayContaining([text('Paid 1'), error('did not run')])
    // A chat keeps only the first call of an id.
    expect(seen[1].outputs).toEqual(loop.includes('chat') ? [text('Paid 1')] : both)
  })

  test('keys and a root that providers reject are mapped both ways, and the page block is not', async () => {
    const sku = record({ 'items[0][sku]': STRING }, { required: ['items[0][sku]'] })
    const page = JSON.stringify({ page: { announced: ['items[0][sku]\n  at shop.js:1'] } })
    const blocks = (...texts) => texts.map((value) => ({ type: 'text', text: value }))
    offer({
      name: 'add',
      inputSchema: { oneOf: [sku] },
      execute: (args) => ({ content: blocks(JSON.stringify(args), page) }),
    })
    offer({
      name: 'fails',
      inputSchema: sku,
      execute: () => ({ content: blocks('Bad items[0][sku].', page), isError: true }),
    })
    offer({ name: 'odd', execute: () => ({ content: [{ type: 'video' }, ...blocks(page)] }) })
    const args = { items_0_sku: 'A' }
    const { model, seen } = scriptedModel([
      ['add', { input: args }],
      ['add', { input: {} }],
      ['fails', args],
      ['odd'],
    ])
    await run(model)
    const shown = record({ items_0_sku: STRING }, { required: ['items_0_sku'] })
    expect(seen[0].tools[0].inputSchema).toEqual(
      record({ input: { type: 'object', oneOf: [shown] } }, { required: ['input'] }),
    )
    expect(seen[1].outputs).toEqual([
      text(`{"items[0][sku]":"A"}\n${page}`),
      error('Invalid items_0_sku: required'),
      wholeError(`Bad items_0_sku.\n${page}`),
      text(`{"content":[{"type":"video"}]}\n${page}`),
    ])
  })

  test('a blob is a media part or a description, and never text', async () => {
    const blob = 'AAAA'.repeat(100_000)
    const file = (mimeType) => ({ type: 'resource', resource: { uri: 'shop://1', mimeType, blob } })
    const note = (type) => ({ type: 'text', text: `[shop://1: ${type}, 300000 bytes]` })
    const content = [file('application/pdf'), file('application/zip')]
    offer({ name: 'files', execute: () => ({ content }) })
    offer({ name: 'fails', execute: () => ({ content, isError: true }) })
    const leaves = offer({ name: 'leaves', execute: () => (leaves.stop(), { content }) })
    const { model, seen } = scriptedModel([['files'], ['fails'], ['leaves']])
    await run(model)
    const pdf = media('file-data', blob, 'application/pdf')
    const parts = {
      type: 'content',
      value: [note('application/pdf'), pdf, note('application/zip')],
    }
    const described = `${note('application/pdf').text}\n${note('application/zip').text}`
    expect(seen[1].outputs).toEqual([
      parts,
      error(described),
      loop.includes('chat') ? text(described) : parts,
    ])
    expect(String(console.warn.mock.calls)).not.toContain('-data')
  })
})

/** What the model is shown of `inputSchema`, and what `execute` gets or the model reads. */
async function sendThrough(inputSchema, input) {
  const { execute } = offer({ inputSchema })
  const { model, seen } = scriptedModel([['tool', input]])
  await LOOPS.generateText(model)
  const got = execute.mock.calls[0]?.[0] ?? seen[1].outputs[0].value
  return { shown: seen[0].tools[0].inputSchema, got }
}

describe('an alias', () => {
  const line = record({ 'unit price': STRING })
  const fields = {
    'a[]': STRING,
    a: STRING,
    名前: STRING,
    'b.c-d': STRING,
    meta: { type: 'object' },
  }
  const schema = record(
    {
      ...fields,
      lines: { type: 'array', items: { anyOf: [line] } },
      'old line': line,
      next: { $ref: '#/properties/old%20line' },
    },
    { dependentRequired: { 'a[]': ['名前'] } },
  )

  test('works at any depth, takes no name that is in use, and leaves free-form keys alone', async () => {
    const [sent, got] = [{ unit_price: '1' }, { 'unit price': '1' }]
    const result = await sendThrough(schema, {
      a: '1',
      a_2: '2',
      _: '3',
      meta: sent,
      lines: [sent],
      next: sent,
    })
    expect(result.got).toEqual({
      a: '1',
      'a[]': '2',
      名前: '3',
      meta: sent,
      lines: [got],
      next: got,
    })
    expect(result.shown).toMatchObject({
      properties: {
        _: { description: '名前' },
        'b.c-d': STRING,
        next: { $ref: '#/properties/old_line' },
      },
      dependentRequired: { a_2: ['_'] },
    })
  })

  test.each([
    ['beside its key', { a_2: '1', 'a[]': '2' }, 'given twice'],
    ['in JSON text', { lines: '[{"unit_price": "1"}]' }, 'not as JSON text'],
  ])('%s is refused, and not lost', async (_, input, refusal) => {
    expect((await sendThrough(schema, input)).got).toContain(refusal)
  })
})

describe('a wrapped root', () => {
  const node = record({ input: { $ref: '#/$defs/text' }, next: { $ref: '#' } })
  const schema = { anyOf: [node], $defs: { text: STRING } }

  test('keeps its references, and takes arguments that come unwrapped', async () => {
    const { shown, got } = await sendThrough(schema, { input: 'a' })
    expect(got).toEqual({ input: 'a' })
    expect(shown.$defs).toEqual(schema.$defs)
    expect(shown.properties.input_2.anyOf[0].properties).toEqual({
      input: { $ref: '#/$defs/text' },
      next: { $ref: '#/properties/input_2' },
    })
  })

  test.each([{ input_2: 'a' }, { input_2: {}, input: 'a' }])('refuses %j', async (input) => {
    expect((await sendThrough(schema, input)).got).toContain('in one object, under "input_2"')
  })
})

test('the model reads why a tool is unavailable, and not what only costs tokens', async () => {
  offer({ inputSchema: z.object({ id: z.int() }), unavailable: 'The shop is shut.' })
  const { model, seen } = scriptedModel()
  await LOOPS.generateText(model)
  expect(seen[0].tools[0].description).toBe('A tool.\nUnavailable now: The shop is shut.')
  expect(seen[0].tools[0].inputSchema).toEqual(
    record({ id: { type: 'integer' } }, { required: ['id'] }),
  )
})

test("more than 128 tools, with the app's own, is an error that points to filter", async () => {
  for (let index = 0; index < 128; index++) offer({ name: `tool_${index}` })
  const tools = { own: ai.tool({ inputSchema: ai.jsonSchema({}) }) }
  const { model, seen } = scriptedModel()
  await expect(LOOPS.generateText(model, { tools })).rejects.toThrow(/129 tools.*`filter`/)
  await LOOPS.generateText(model)
  await LOOPS.generateText(model, { tools, maxTools: 200 })
  const chat = chatWith(model, { maxTools: 100 })
  await chat.sendMessage({ text: 'Go' })
  expect(chat.error.message).toContain('`filter`')
  expect(seen.map((step) => step.names.length)).toEqual([128, 129])
})

test('the version under test is the one that the project names', ({ task }) => {
  expect(isVersion7).toBe(task.file.projectName === 'ai-7')
})

test.each(['generate', 'stream'])('two runs of one agent keep their own lists: %s', async (how) => {
  const tool = offer({ actsOn: 1 })
  const run = async () => (await agent[how]({ prompt: 'Go' })).text
  const { model, seen } = scriptedModel(async () => {
    tool.change({ actsOn: 2 })
    await run()
    return [['tool']]
  })
  const agent = new ai.ToolLoopAgent({ model, ...pageTools() })
  await run()
  expect(seen[2].outputs).toEqual([error('did not run')])
  expect(tool.execute).not.toHaveBeenCalled()
})

test("another script's failure is a tool error, even if it is malformed", async () => {
  const controller = new AbortController()
  onTestFinished(() => controller.abort())
  const execute = () => ({ isError: true, content: 'Sold out' })
  await document.modelContext.registerTool(
    { name: 'raw', description: 'Raw.', execute },
    controller,
  )
  const { model, seen } = scriptedModel([['raw']])
  await LOOPS.generateText(model)
  expect(seen[1].outputs).toEqual([error('Sold out')])
})

test('after a stop, the model hears that its call may have run', async () => {
  const work = deferred()
  const { execute } = offer({ execute: vi.fn(() => work.promise) })
  const { model, seen } = scriptedModel([['tool']])
  const chat = chatWith(model)
  void chat.sendMessage({ text: 'Go' })
  await expect.poll(() => execute).toHaveBeenCalled()
  await chat.stop()
  await chat.sendMessage({ text: 'And now?' })
  expect(seen[1].outputs).toEqual([error('may have run')])
  work.resolve()
})

test.each([
  [null, 'must be a list'],
  [[null], 'pageTools[0]'],
  [[{ name: 'a b', description: '' }], 'pageTools[0]'],
  [[{ name: 'a', description: '', inputSchema: 'text' }], 'pageTools[0]'],
])('the server refuses the list %j', (list, message) => {
  expect(() => declarePageTools(list)).toThrow(message)
})
