// Results as apps really give them.
import { agent, failure, spyOnRegistrations, success, textOf, useAgent } from '#support/host.js'
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js'
import { normalizeResult } from '@webmcp/core'
import fc from 'fast-check'
import { Check } from 'typebox/schema'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { answerTo, toolWith } from './checking.js'

useAgent()

const RAN = 'The tool ran, so do not repeat it, but its result is invalid: '
const failureLike = (pattern) => failure(expect.stringMatching(pattern))
const typed = (body, type) => new Response(body, { headers: { 'Content-Type': type } })
const endless = () =>
  new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(100_000).fill(97)) })
const silenceWarnings = () => vi.spyOn(console, 'warn').mockImplementation(() => {})

describe('a Response', () => {
  const broken = () => new Response('Database is down', { status: 500 })
  const TEXT = 'The request failed with HTTP status 500. Database is down'

  test('that failed is an error with its status and body, and is not formatted', async () => {
    const onError = vi.fn()
    expect(await answerTo(broken, { onError, formatOutput: () => 'fine' })).toEqual(failure(TEXT))
    expect(await onError.mock.calls[0][0].cause.text()).toBe('Database is down')
  })

  test('that is thrown is the same error, and onError can still read it', async () => {
    const onError = vi.fn()
    expect(await answerTo(() => Promise.reject(broken()), { onError })).toEqual(failure(TEXT))
    expect(await onError.mock.calls[0][0].text()).toBe('Database is down')
  })

  test('that failed gives only the start of an endless body, and none of a used one', async () => {
    expect(await answerTo(() => new Response(endless(), { status: 502 }))).toEqual(
      failureLike(/502\. a{499}…$/),
    )
    const used = broken()
    await used.text()
    expect(await answerTo(() => used)).toEqual(failure('The request failed with HTTP status 500.'))
  })

  test('that is good gives its JSON or its text', async () => {
    const order = () => Response.json({ id: 7 })
    expect(await answerTo(order)).toEqual(success('{"id":7}'))
    expect(await answerTo(order, { resultFormat: 'json' })).toEqual({ id: 7 })
    expect(await answerTo(order, { outputSchema: z.object({ id: z.int() }) })).toEqual({ id: 7 })
    expect(await answerTo(() => new Response('Saved ✓'))).toEqual(success('Saved ✓'))
    expect(await answerTo(() => new Response(null, { status: 204 }))).toEqual({ content: [] })
  })

  test('keeps a long id exact', async () => {
    const body = '{"id":9007199254740993}'
    expect(await answerTo(() => typed(body, 'application/json'))).toEqual(success(body))
  })

  test('goes to formatOutput unread', async () => {
    const formatOutput = async (response) => (await response.json()).id
    expect(await answerTo(() => Response.json({ id: 7 }), { formatOutput })).toEqual(success('7'))
  })

  test.each([
    'image/png',
    'application/vnd.oasis.opendocument.text',
    'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  ])('of the type %s is described', async (type) => {
    silenceWarnings()
    const answer = await answerTo(() => typed(new Uint8Array(3), type))
    expect(textOf(answer)).toContain(`[Blob ${type}, 3 bytes]`)
  })

  test.each([
    ['is endless', () => new Response(endless()), 'over 10000000 characters'],
    ['is hidden', () => Response.error(), 'outcome is unknown'],
    ['is in a list', () => [broken()], 'Response'],
    ['is broken JSON', () => typed('{', 'application/json'), 'JSON'],
  ])('that %s is an error which says that the tool ran', async (_, execute, cause) => {
    expect(await answerTo(execute, { resultFormat: 'json' })).toEqual(
      failureLike(`^${RAN}.*${cause}`),
    )
  })

  test('is never a success for normalizeResult, which cannot wait for a body', () => {
    expect(normalizeResult(broken()).isError).toBe(true)
  })
})

class Account {
  #balance = 5
  get balance() {
    return this.#balance
  }
}
const frameworkNode = () => Object.assign(document.createElement('p'), { fiber: { id: 1 } })

test.each([
  ['File', () => new File(['abc'], 'a.csv', { type: 'text/csv' }), '[File text/csv, 3 bytes]'],
  ['HTMLParagraphElement', frameworkNode, '[HTMLParagraphElement]'],
  ['HTMLFormElement', () => document.createElement('form'), '[HTMLFormElement]'],
  ['ArrayBuffer', () => new ArrayBuffer(2), '[ArrayBuffer]'],
  ['WeakMap', () => new WeakMap(), '[WeakMap]'],
  ['Account', () => new Account(), '[Account]'],
])('a %s is described at any depth, with a warning', async (name, make, description) => {
  const warn = silenceWarnings()
  expect(textOf(await answerTo(make))).toContain(description)
  expect(await answerTo(() => ({ a: [make()] }))).toEqual(success(`{"a":["${description}"]}`))
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(name))
})

test('data that only looks opaque or pending is kept', async () => {
  class Row {
    nodeType = 1
  }
  const data = { a: {}, b: Object.create(null), row: new Row(), n: Object(1), size: 1 }
  expect(await answerTo(() => data)).toEqual(
    success('{"a":{},"b":{},"row":{"nodeType":1},"n":1,"size":1}'),
  )
})

test.each([
  ['promises in a list', () => [1, 2].map(async (id) => id), 'promise.*must await'],
  ['an async generator', async function* () {}, 'must await'],
  [
    'an endless iterator',
    function* () {
      for (;;) yield 1
    },
    'over 100000 items',
  ],
])('%s is an error that says what to change', async (_, execute, cause) => {
  expect(await answerTo(execute)).toEqual(failureLike(`^${RAN}.*${cause}`))
})

test('a collection that knows its size has no limit', async () => {
  const ids = new Set(Array.from({ length: 100_001 }, (_, id) => id))
  expect(await answerTo(() => ids, { resultFormat: 'json' })).toHaveLength(100_001)
})

test('a formatOutput that throws says that the tool ran', async () => {
  const onError = vi.fn()
  const answer = await answerTo(() => ({}), { formatOutput: ({ order }) => order.id, onError })
  expect(answer).toEqual(failureLike(`^${RAN}.*id`))
  expect(onError).toHaveBeenCalledExactlyOnceWith(expect.any(TypeError))
})

test.each([
  ['a page of records', { content: [{ id: 1, type: 'SAVINGS' }], totalElements: 1 }],
  ['an empty page', { content: [], totalElements: 0 }],
  ['records of the type image', { content: [{ type: 'image', url: '/a.png' }], last: true }],
  [
    'a ProseMirror document',
    { type: 'doc', content: [{ type: 'paragraph', content: [{ type: 'text', text: 'Hi' }] }] },
  ],
])('%s is data', async (_, data) => {
  expect(await answerTo(() => data)).toEqual(success(JSON.stringify(data)))
})

test('a result may have a block of an unknown type, but a malformed one is sent as text', async () => {
  const future = { content: [{ type: 'video', uri: '/a.mp4' }] }
  expect(await answerTo(() => future)).toEqual(future)
  const malformed = { content: [{ type: 'text', text: 5 }] }
  expect(await answerTo(() => malformed)).toEqual(success(JSON.stringify(malformed)))
})

test.each([new Error('No stock.'), failure('No stock.')])(
  'a failure that formatOutput returns keeps its text (%#)',
  async (verdict) => {
    const answer = await answerTo(() => ({ left: 0 }), { formatOutput: () => verdict })
    expect(answer).toEqual(failure('No stock.'))
  },
)

test.each(['mcp', 'json'])(
  'a result with isError fails, and onError hears (%s)',
  async (resultFormat) => {
    const onError = vi.fn()
    const result = { ...failure('No stock.'), structuredContent: { left: 0 } }
    expect(await answerTo(() => result, { resultFormat, onError })).toEqual(result)
    expect(onError.mock.calls).toMatchObject([[{ message: 'No stock.', cause: result }]])

    const malformed = { content: 'No stock.', isError: true }
    expect(await answerTo(() => malformed, { resultFormat })).toEqual(failureLike('No stock'))
  },
)

describe.each([
  [
    'JSON Schema',
    {
      type: 'object',
      properties: { ids: { $ref: '#/$defs/ids' } },
      required: ['ids'],
      $defs: { ids: { type: 'array', items: { type: 'string' } } },
    },
  ],
  ['Zod', z.object({ ids: z.array(z.string()) })],
])('with an output schema in %s', (_, outputSchema) => {
  const VALUE = { ids: ['a'] }
  const mcp = { outputSchema, resultFormat: 'mcp' }

  test('an iterator keeps its items', async () => {
    const execute = () => ({ ids: new Map([['a', 1]]).keys() })
    expect(await answerTo(execute, { outputSchema })).toEqual(VALUE)
  })

  test('structuredContent is what is checked', async () => {
    const result = { ...success('One id.'), structuredContent: VALUE }
    expect(await answerTo(() => result, mcp)).toEqual(result)
    expect(await answerTo(() => result, { outputSchema })).toEqual(VALUE)
    expect(await answerTo(() => ({ ...result, structuredContent: {} }), mcp)).toEqual(
      failureLike(`^${RAN}ids: `),
    )
  })

  test.each([
    ['json', VALUE, { ids: [1] }],
    [
      'mcp',
      { ...success('{"ids":["a"]}'), structuredContent: VALUE },
      { structuredContent: { ids: [1] } },
    ],
  ])('what is published describes what is sent as %s', async (resultFormat, sent, wrong) => {
    const registerTool = spyOnRegistrations()
    const tool = toolWith({ outputSchema, resultFormat, execute: () => VALUE })
    onTestFinished(tool.stop)
    tool.start()
    await agent.waitForTool('tool')
    expect(await agent.callTool('tool')).toEqual(sent)
    const published = registerTool.mock.calls[0][0].outputSchema
    expect([Check(published, sent), Check(published, wrong)]).toEqual([true, false])
  })
})

describe('the text of an error', () => {
  const textFor = async (thrown) => textOf(await answerTo(() => Promise.reject(thrown)))

  test.each([
    'Free slots:\n  at 10:00\n  at 11:30:00',
    'Pick one:\n  at Room A (10:00:30)\n  at 1/2/2030 10:00:30\n  at example.com:8080',
    'It needs\n    at least 2 guests',
    '😀'.repeat(2000),
  ])('keeps %#', async (text) => {
    expect(await textFor(new Error(text))).toBe(text)
  })

  test.each([
    'at run (http://localhost:3000/app.js?t=1:10:5)',
    'at async https://example.com/a.js:1:2',
    'at Array.map (<anonymous>)',
    'at <anonymous>:1:7',
    'at async Promise.all (index 0)',
    'at process.tick (node:internal/process/task_queues:95:5)',
    'at com.shop.Cart.add(Cart.java:12)',
  ])('loses the frame "%s"', async (frame) => {
    const stack = `Broke\n    ${frame}\n    ${frame}`
    expect(await textFor(stack)).toBe('Broke')
    expect(await textFor({ stack, code: 7 })).toBe('{"stack":"Broke","code":7}')
  })

  test('is well-formed, and never {}', async () => {
    expect(await textFor('Cut 😀'.slice(0, -1))).toBe('Cut')
    expect(await textFor(new Map())).toBe('The tool failed.')
  })
})

test("whatever is returned or thrown, an 'mcp' answer passes the official SDK's schema", async () => {
  silenceWarnings()
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    maxDepth: 2,
  })
  const block = fc.oneof(
    fc.record({ type: fc.constant('text'), text: anything }),
    fc.constantFrom(
      { type: 'image', data: 'AA==', mimeType: 'image/png' },
      { type: 'resource', resource: { uri: 'file:///a', text: 'a' } },
      { type: 'resource', resource: { uri: 'file:///a' } },
      { type: 'resource_link', uri: 'file:///a', name: 'a' },
      { type: 'audio' },
    ),
    anything,
  )
  const values = fc.oneof(
    anything,
    fc.record(
      {
        content: fc.array(block, { maxLength: 2 }),
        isError: anything,
        structuredContent: anything,
      },
      { requiredKeys: ['content'] },
    ),
    fc.record({ content: fc.array(fc.record({ type: fc.string() })), total: fc.nat() }),
  )
  await fc.assert(
    fc.asyncProperty(
      values,
      fc.boolean(),
      fc.option(fc.constant({})),
      async (value, throws, outputSchema) => {
        const execute = () => (throws ? Promise.reject(value) : value)
        const answer = await answerTo(execute, { outputSchema, resultFormat: 'mcp' })
        // Version 2 of the SDK also takes a list as structured content.
        if (Array.isArray(answer.structuredContent)) delete answer.structuredContent
        expect(CallToolResultSchema.safeParse(answer).error).toBe(undefined)
      },
    ),
    { seed: 20_261_226, numRuns: 1000 },
  )
})
