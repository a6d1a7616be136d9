import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { agent, callForText, spyOnRegistrations, success, textOf, useAgent } from '#support/host.js'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { type } from 'arktype'
import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { z } from 'zod'

useAgent()

const ORDERS = {
  'JSON Schema': () => ({
    type: 'object',
    properties: { quantity: { type: 'integer', minimum: 1 } },
    required: ['quantity'],
  }),
  Zod: () => z.object({ quantity: z.int().min(1) }),
  Valibot: () =>
    toStandardJsonSchema(v.object({ quantity: v.pipe(v.number(), v.integer(), v.minValue(1)) })),
  ArkType: () => type({ quantity: 'number.integer >= 1' }),
}

async function refusalOf(args) {
  const answer = await agent.callTool('tool', args)
  expect(answer.isError).toBe(true)
  return textOf(answer)
}

describe.each(ENTRIES)('$name', ({ mount }) => {
  describe.each(Object.entries(ORDERS))('with %s', (_, order) => {
    test('refuses wrong arguments, and names the field and what was expected', async () => {
      const execute = vi.fn(({ quantity }) => quantity)
      const onError = vi.fn()
      mount({ inputSchema: order(), execute, onError })

      expect(await refusalOf({})).toMatch(/quantity.*(integer|number|Expected "quantity")/)
      expect(await refusalOf({ quantity: 'x' })).toMatch(/quantity.*(integer|number)/)
      expect(await refusalOf({ quantity: 0 })).toMatch(/quantity.*(at least 1|>=1)/)
      expect(execute).not.toHaveBeenCalled()
      expect(onError).toHaveBeenCalledTimes(3)
      expect(await callForText('tool', { quantity: 2 })).toBe('2')
    })

    test('publishes JSON Schema, and an equal inline schema registers nothing', async () => {
      const tool = mount({ inputSchema: order() })
      await agent.listTools()
      const registerTool = spyOnRegistrations()
      await tool.update({ inputSchema: order() })
      expect((await agent.waitForTool('tool')).inputSchema).toMatchObject(ORDERS['JSON Schema']())
      expect(registerTool).not.toHaveBeenCalled()
    })
  })

  test('execute gets the parsed value, with defaults, transforms and async checks', async () => {
    const inputSchema = z.object({
      code: z
        .string()
        .refine(async (code) => code !== 'used', 'Already used')
        .transform((code) => code.toUpperCase()),
      quantity: z.number().default(1),
    })
    mount({ inputSchema, execute: (args) => args })
    expect(JSON.parse(await callForText('tool', { code: 'new' }))).toEqual({
      code: 'NEW',
      quantity: 1,
    })
    expect(await refusalOf({ code: 'used' })).toMatch('code: Already used')
  })

  test('the newest inline schema validates, even if it publishes the same', async () => {
    const except = (taken) => ({
      inputSchema: z.object({ id: z.string().refine((id) => id !== taken) }),
    })
    const tool = mount(except('a'))
    await tool.update(except('b'))
    expect(await callForText('tool', { id: 'a' })).toBe('done')
    expect(await refusalOf({ id: 'b' })).toMatch('id')
  })

  test.each([
    ['has no converter', v.object({}), /toStandardJsonSchema/],
    ['has no JSON form', z.object({ when: z.date() }), /inputSchema must .*JSON.*Date/],
  ])('a schema that %s is a registration error', async (_, inputSchema, message) => {
    const tool = mount({ inputSchema })
    await expect.poll(tool.status).toBe('error')
    expect(tool.state().error.message).toMatch(message)
  })

  test('validate: false hands the arguments over unchecked', async () => {
    mount({ inputSchema: ORDERS.Zod(), validate: false, execute: (args) => args })
    expect(await callForText('tool', { quantity: 'x' })).toBe('{"quantity":"x"}')
  })

  test.each(['JSON Schema', 'Zod'])(
    'checks the result against an output schema in %s',
    async (kind) => {
      const options = {
        outputSchema: ORDERS[kind](),
        execute: ({ n }) => n,
        formatOutput: (quantity) => ({ quantity }),
      }
      const tool = mount(options)
      expect(await agent.callTool('tool', { n: 1 })).toEqual({ quantity: 1 })
      expect(await refusalOf({ n: 0 })).toMatch(/^The tool ran.*quantity/)

      await tool.update({ ...options, resultFormat: 'mcp' })
      expect(await agent.callTool('tool', { n: 1 })).toEqual({
        ...success('{"quantity":1}'),
        structuredContent: { quantity: 1 },
      })
    },
  )
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('repairs the slips of a model', async () => {
    const inputSchema = z.object({ n: z.int(), note: z.string().optional() })
    mount({ inputSchema, execute: (args) => args })
    expect(await callForText('tool', { n: '20', note: null })).toBe('{"n":20}')
  })

  test('refuses arguments that are not an object', async () => {
    mount()
    expect(await refusalOf([1])).toBe('Arguments must be an object.')
  })

  test('refuses arguments past the limits', async () => {
    mount({ inputSchema: { type: 'object', additionalProperties: { $ref: '#' } } })
    const nest = (depth) => (depth ? { next: nest(depth - 1) } : {})
    expect(await callForText('tool', nest(64))).toBe('done')
    expect(await refusalOf(nest(65))).toMatch('64 levels')
    expect(await refusalOf({ list: Array.from({ length: 100_000 }, () => 0) })).toMatch(
      '100000 values',
    )
  })

  test('an error stays short however many faults there are', async () => {
    mount({ inputSchema: { type: 'object', additionalProperties: false } })
    const faults = Array.from({ length: 2000 }, (_, index) => [`${index}${'x'.repeat(300)}`, 1])
    const text = await refusalOf(Object.fromEntries(faults))
    expect(text.length).toBeLessThan(1500)
    expect(text).toMatch('and 1992 more')
  })
})
