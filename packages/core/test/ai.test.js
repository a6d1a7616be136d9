import { deferred, pause, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { scriptedModel } from '#support/model.js'
import { createTool, waitForToolsUntil } from '@webmcp/core'
import { declarePageTools, pageTools, withPageTools } from '@webmcp/core/ai'
import * as ai from 'ai'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const stopWhen = ai.stepCountIs(9)
const text = (value) => ({ type: 'text', value })
const error = (part) => ({ type: 'error-text', value: expect.stringContaining(part) })

function offer(options) {
  const all = { name: 'tool', description: 'A tool.', execute: vi.fn(() => 'done'), ...options }
  const tool = createTool(all)
  onTestFinished(tool.stop)
  return { ...tool, execute: all.execute, change: (more) => tool.update({ ...all, ...more }) }
}

/** The AI SDK's own chat, with a server behind `fetch`. */
function chatWith(model, { tools, filter } = {}) {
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
    transport: withPageTools(new ai.DefaultChatTransport({ fetch }), { filter }),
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
        { type: 'error-text', value: 'Sold out' },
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
        { type: 'content', value: [{ type: 'image-data', data: 'AAAA', mediaType: 'image/png' }] },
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
      for (const name of ['a.b', 'a_b', long, 'secret']) offer({ name, execute: () => name })
      const { execute } = offer({ name: 'own' })
      const own = ai.tool({ inputSchema: ai.jsonSchema({}), execute: () => 'app' })
      const calls = ['a_b', 'a_b_2', 'x'.repeat(64), 'own'].map((name) => [name])
      const { model, seen } = scriptedModel(calls)
      await run(model, { tools: { own }, filter: ({ name }) => name !== 'secret' })
      expect(seen[0].names).not.toContain('secret')
      expect(seen[1].outputs).toEqual(['a_b', 'a.b', long, 'app'].map(text))
      expect(execute).not.toHaveBeenCalled()
    })
  })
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
