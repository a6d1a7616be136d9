import { arrive, gate, observed } from '#support/calls.js'
import { agent, callForText, spyOnRegistrations, textOf, useAgent } from '#support/host.js'
import { press } from '#support/person.js'
import { scriptedModel } from '#support/model.js'
import { createFormTool, createScope, createTool, pinned } from '@webmcp/core'
import { pageTools } from '@webmcp/core/ai'
import { createClient } from '@webmcp/core/client'
import { generateText } from 'ai'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { render } from './support.js'

useAgent()

const NOTE = { type: 'object', properties: { note: { type: 'string' } }, required: ['note'] }
const STRICT = { ...NOTE, additionalProperties: false }
const ORDER_7 = { order: { type: 'number', const: 7 } }
const refusal = (order) =>
  `The tool did not run: it acts on ${JSON.stringify({ order })}, which is on screen now. Send that only if you mean it.`

/** A tool on order 7 that answers with its arguments. */
function offer(options) {
  const execute = vi.fn((args) => JSON.stringify(args))
  const actsOn = pinned({ order: 7 })
  const all = { name: 'tool', description: 'A tool.', actsOn, execute, ...options }
  const tool = createTool(all)
  onTestFinished(tool.stop)
  return { ...tool, execute, change: (more) => tool.update({ ...all, ...more }) }
}

function scope(options) {
  const made = createScope(options)
  onTestFinished(made.stop)
  return made
}

const schemaOf = async (name = 'tool') => (await agent.waitForTool(name)).inputSchema

test.each([
  ['a strict JSON Schema', { inputSchema: STRICT }],
  ['a strict Zod object', { inputSchema: z.strictObject({ note: z.string() }) }],
  ['a root reference', { inputSchema: { $ref: '#/$defs/note', $defs: { note: STRICT } } }],
  ['validate: false', { inputSchema: NOTE, validate: false }],
])('with %s the argument is required, and is taken out', async (_, options) => {
  offer(options)
  const schema = await schemaOf()
  expect(schema.properties).toEqual({ ...NOTE.properties, ...ORDER_7 })
  expect([schema.required, schema.$ref]).toEqual([['note', 'order'], undefined])
  expect(await callForText('tool', { order: 7, note: 'Hi' })).toBe('{"note":"Hi"}')
  expect(await callForText('tool', { note: 'Hi' })).toBe(refusal(7))
})

test('each strict branch of a union allows it', async () => {
  const branches = [z.strictObject({ note: z.string() }), z.strictObject({ tag: z.string() })]
  offer({ inputSchema: z.union(branches) })
  const branch = { properties: ORDER_7 }
  expect(await schemaOf()).toMatchObject({ required: ['order'], anyOf: [branch, branch] })
  expect(await callForText('tool', { order: 7, tag: 'a' })).toBe('{"tag":"a"}')
})

test('a tool without a schema gets one, and a schema that has the key keeps the argument', async () => {
  offer({ name: 'bare' })
  offer({ inputSchema: z.object({ order: z.number() }) })
  const schema = { type: 'object', properties: ORDER_7, required: ['order'] }
  expect([await schemaOf('bare'), await schemaOf()]).toMatchObject([schema, schema])
  expect(await callForText('bare', { order: 7 })).toBe('{}')
  expect(await callForText('tool', { order: '7' })).toBe('{"order":7}')
})

test.each([
  [7, ['7'], [8, '07', '7.0', ' 7', [7], null]],
  ['7', [7], [7.5, '7 ']],
  [0, [0], ['', false, null]],
  [1, [1], [true]],
  ['9007199254740992', ['9007199254740992'], [JSON.parse('9007199254740993')]],
  [undefined, [null], [undefined, 7]],
  [[1, 2], [[1, 2]], [[2, 1], '1,2']],
])('%j is named by %j, and not by %j', async (order, same, others) => {
  offer({ actsOn: pinned({ order }) })
  for (const sent of same) expect(await callForText('tool', { order: sent })).toBe('{}')
  for (const sent of others) {
    expect(await callForText('tool', { order: sent })).toBe(refusal(order ?? null))
  }
})

test('equal content registers nothing, and other content registers once', async () => {
  const tool = offer({ actsOn: pinned({ shop: 'a', order: 7 }) })
  await agent.waitForTool('tool')
  const registerTool = spyOnRegistrations()
  tool.change({ actsOn: pinned({ order: 7, shop: 'a' }) })
  expect(registerTool).not.toHaveBeenCalled()
  tool.change({ actsOn: pinned({ order: 8, shop: 'a' }) })
  expect(registerTool).toHaveBeenCalledOnce()
  expect(await callForText('tool', { order: 8 })).toContain('{"order":8,"shop":"a"}')
})

test('a wrong record is refused as it arrives, ahead of the queue and of other reasons', async () => {
  const { middleware, reached, open } = gate()
  const onError = vi.fn()
  const tool = offer({ middleware: [middleware], onError })
  const calls = observed()
  const first = callForText('tool', { order: 7 })
  await reached
  tool.change({ unavailable: 'Not paid.' })
  expect(await callForText('tool', { order: 8 })).toBe(refusal(7))
  expect(calls).toMatchObject([{ outcome: 'refused', args: { order: 8 } }])
  expect(onError).toHaveBeenCalledOnce()
  open()
  await first
})

test('a call that waits while the person moves on does not run, and reads where they went', async () => {
  const { middleware, reached, open } = gate()
  const tool = offer({ middleware: [middleware] })
  const { answer } = await arrive('tool', { order: 7 })
  await reached
  tool.change({ actsOn: pinned({ order: 8 }) })
  open()
  expect(await answer).toBe(refusal(8))
  expect(tool.execute).not.toHaveBeenCalled()
})

test('the client and the AI SDK give the same refusal for a listing that is out of date', async () => {
  const tool = offer()
  const client = createClient()
  const [listed] = await client.listTools()
  expect(listed.inputSchema).toEqual(await schemaOf())
  tool.change({ actsOn: pinned({ order: 8 }) })
  expect(textOf(await client.callTool(listed, { order: 7 }))).toBe(refusal(8))

  const moveOn = () => (tool.change({ actsOn: pinned({ order: 9 }) }), [['tool', { order: 8 }]])
  const { model, seen } = scriptedModel(moveOn, [['tool', { order: 9 }]])
  await generateText({ model, prompt: 'Go', stopWhen: () => seen.length > 2, ...pageTools() })
  expect(seen.slice(1).map(({ outputs }) => outputs[0].value)).toEqual([refusal(9), '{}'])
  expect(tool.execute).toHaveBeenCalledOnce()
})

test('the client names the record too if the page was mounted afresh for it', async () => {
  const first = offer()
  const client = createClient()
  const [listed] = await client.listTools()
  first.stop()
  offer({ actsOn: pinned({ order: 8 }) })
  expect(textOf(await client.callTool(listed, { order: 7 }))).toBe(refusal(8))
})

test("the app's own call need not name the record, but may not name another", async () => {
  const tool = offer({ inputSchema: STRICT })
  expect(textOf(await tool.call({ note: 'Hi' }))).toBe('{"note":"Hi"}')
  expect(textOf(await tool.call({ note: 'Hi', order: 8 }))).toBe(refusal(7))
  expect(textOf(await offer().call('text'))).toBe('Arguments must be an object.')
})

describe('a scope', () => {
  test('pins each write inside, and each read that has a pin of its own', async () => {
    const outer = scope({ actsOn: pinned({ order: 7 }) })
    const inside = { scope: scope({ scope: outer }), actsOn: undefined }
    const annotations = { readOnlyHint: true }
    offer({ ...inside, name: 'write' })
    offer({ ...inside, name: 'read', annotations })
    offer({ ...inside, name: 'own_read', annotations, actsOn: pinned({ line: 1 }) })
    offer({ ...inside, name: 'plain', actsOn: 1 })
    offer({ ...inside, name: 'near', scope: scope({ scope: outer, actsOn: pinned({ note: 1 }) }) })
    const tools = await agent.listTools()
    const required = tools.map(({ name, inputSchema }) => [name, inputSchema?.required])
    expect(Object.fromEntries(required)).toEqual({
      write: ['order'],
      own_read: ['line', 'order'],
      plain: ['order'],
      near: ['note', 'order'],
    })
    outer.update({ actsOn: pinned({ order: 8 }) })
    expect(await callForText('write', { order: 7 })).toBe(refusal(8))
    expect(await callForText('read')).toBe('{}')
  })

  test('takes a plain actsOn', async () => {
    const { middleware, reached, open } = gate()
    const page = scope({ actsOn: 7 })
    offer({ scope: page, actsOn: undefined, middleware: [middleware] })
    const answer = callForText('tool')
    await reached
    page.update({ actsOn: 8 })
    open()
    expect(await answer).toContain('did not run: it now acts on something else')
  })
})

describe('a form', () => {
  async function offerForm(options) {
    const form = render('<form><input name="city"><button>Save</button></form>')
    const execute = vi.fn((data) => JSON.stringify([...data]))
    const actsOn = pinned({ order: 7 })
    const tool = createFormTool(form, {
      name: 'tool',
      description: 'S.',
      actsOn,
      execute,
      ...options,
    })
    onTestFinished(tool.stop)
    await agent.waitForTool('tool')
    const isWaiting = () => tool.getSnapshot().isAwaitingUser
    return { form, execute, isWaiting, submit: () => press(form.querySelector('button')) }
  }

  test("takes a person's submit, which names no record", async () => {
    const { execute, submit } = await offerForm()
    await submit()
    await expect.poll(() => execute).toHaveBeenCalledOnce()
  })

  test('takes the pin that its scope gains later', async () => {
    const page = scope()
    await offerForm({ autoSubmit: true, scope: page, actsOn: undefined })
    page.update({ actsOn: pinned({ order: 7 }) })
    await expect.poll(async () => (await schemaOf()).required).toEqual(['order'])
    expect(await callForText('tool', { order: 8, city: 'Rome' })).toBe(refusal(7))
    expect(await callForText('tool', { order: 7, city: 'Oslo' })).toBe('[["city","Oslo"]]')
  })

  test('that waits is replaced by a call for its record, and left alone by one for another', async () => {
    const { form, isWaiting, submit } = await offerForm()
    expect((await schemaOf()).required).toEqual(['order'])
    const first = callForText('tool', { order: 7, city: 'Oslo' })
    await expect.poll(isWaiting).toBe(true)
    expect(await callForText('tool', { order: 8, city: 'Rome' })).toBe(refusal(7))
    expect([isWaiting(), form.city.value]).toEqual([true, 'Oslo'])

    const second = callForText('tool', { order: 7, city: 'Bern' })
    expect(await first).toContain('did not run')
    await expect.poll(() => isWaiting() && form.city.value).toBe('Bern')
    await submit()
    expect(await second).toBe('[["city","Bern"]]')
  })
})

describe('pins add up', () => {
  test.for([
    ['its own actsOn', () => ({ actsOn: 25 }), {}],
    ['its own pin', () => ({ actsOn: pinned({ line: 1 }) }), { line: 1 }],
    [
      'a scope that pins a line',
      (order) => ({
        actsOn: undefined,
        scope: scope({ scope: order, actsOn: pinned({ line: 1 }) }),
      }),
      { line: 1 },
    ],
  ])('the order binds a tool with %s', async ([, inside, args]) => {
    const order = scope({ actsOn: pinned({ order: 7 }) })
    const { execute } = offer({ scope: order, ...inside(order) })
    expect((await schemaOf()).required).toEqual([...Object.keys(args), 'order'])
    expect(await callForText('tool', { ...args, order: 7 })).toBe('{}')
    order.update({ actsOn: pinned({ order: 8 }) })
    await expect.poll(async () => (await schemaOf()).properties.order.const).toBe(8)
    expect(await callForText('tool', { ...args, order: 7 })).toMatch(/did not run.*"order":8/)
    expect(execute).toHaveBeenCalledOnce()
  })

  test('of two pins with one key, the outer is named parent_KEY', async () => {
    const order = scope({ actsOn: pinned({ id: 7 }) })
    offer({ scope: order, actsOn: pinned({ id: 3 }) })
    expect((await schemaOf()).required).toEqual(['id', 'parent_id'])
    expect(await callForText('tool', { id: 3, parent_id: 7 })).toBe('{}')
    order.update({ actsOn: pinned({ id: 3 }) })
    await expect.poll(async () => (await schemaOf()).required).toEqual(['id'])
    expect(await callForText('tool', { id: 3, parent_id: 7 })).toMatch('did not run')
    expect(await callForText('tool', { id: 3 })).toBe('{}')
  })
})

test.for([
  ['an anchor', { allOf: [{ $ref: '#note' }], $defs: { note: { ...STRICT, $anchor: 'note' } } }],
  [
    'a cyclic union, as TypeBox writes it',
    {
      $ref: 'Node',
      $defs: {
        Node: {
          $id: 'Node',
          anyOf: [{ $ref: 'Leaf' }, { ...STRICT, properties: { note: { $ref: 'Node' } } }],
        },
        Leaf: { ...STRICT, $id: 'Leaf' },
      },
    },
  ],
])('a schema with %s takes the pin where it leads', async ([, inputSchema]) => {
  offer({ inputSchema })
  const { allOf, anyOf = allOf } = await schemaOf()
  expect(anyOf[0].required).toEqual(['note', 'order'])
  expect(await callForText('tool', { note: 'a', order: 7 })).toBe('{"note":"a"}')
})
