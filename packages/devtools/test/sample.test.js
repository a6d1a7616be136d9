import { createToolStore } from '@webmcp/core'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { sampleArguments } from '../src/sample.js'

const withField = (field, rest) => ({
  type: 'object',
  properties: { field },
  required: ['field'],
  ...rest,
})

test.each([
  ['an enum', withField({ enum: ['s', 'm'] })],
  ['a bounded integer', withField({ type: 'integer', exclusiveMinimum: 10, multipleOf: 5 })],
  ['a narrow number', withField({ type: 'number', exclusiveMinimum: 0, exclusiveMaximum: 1 })],
  ['a long string', withField({ type: 'string', minLength: 20 })],
  ['a date', withField({ type: 'string', format: 'date' })],
  ['a list', withField({ type: 'array', items: { type: 'boolean' }, minItems: 2 })],
  [
    'a reference',
    withField({ $ref: '#/$defs/id' }, { $defs: { id: { type: 'integer', minimum: 3 } } }),
  ],
  ['a tree', { type: 'object', properties: { children: { type: 'array', items: { $ref: '#' } } } }],
  [
    'a Zod schema',
    z.toJSONSchema(
      z.object({
        to: z.email(),
        at: z.tuple([z.number(), z.string()]),
        note: z.string().nullable(),
      }),
    ),
  ],
])('the sample for %s passes its schema', async (_, inputSchema) => {
  const execute = () => 'passed'
  const tool = createToolStore({
    name: 'tool',
    description: 'A tool.',
    inputSchema,
    execute,
    resultFormat: 'json',
  })
  expect(await tool.call(sampleArguments(inputSchema))).toBe('passed')
})

test("a schema's own examples and defaults come first", () => {
  const properties = {
    a: { type: 'string', examples: ['milk'] },
    b: { type: 'integer', default: 0 },
  }
  expect(sampleArguments({ properties })).toEqual({ a: 'milk', b: 0 })
})

test.each([undefined, { $ref: '#' }, { anyOf: 5 }])(
  'a missing or broken schema gives {}: %j',
  (schema) => {
    expect(sampleArguments(schema)).toEqual({})
  },
)
