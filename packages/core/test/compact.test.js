import { expect, test } from 'vitest'
import { z } from 'zod'
import { compactSchema } from '../src/schema/compact.ts'
import { freeze } from './checking.js'

test("drops Zod's $schema and safe-integer bounds at any depth, and keeps real bounds", () => {
  const schema = z.object({ ids: z.array(z.int().nullable()), count: z.int().min(1) }).partial()
  expect(compactSchema(freeze(z.toJSONSchema(schema, { io: 'input' })))).toEqual({
    type: 'object',
    properties: {
      ids: { type: 'array', items: { anyOf: [{ type: 'integer' }, { type: 'null' }] } },
      count: { type: 'integer', minimum: 1 },
    },
  })
})

test('keeps fields and data that are named like those keywords', () => {
  const data = { $schema: 'mine', maximum: Number.MAX_SAFE_INTEGER }
  const schema = {
    properties: { $schema: { type: 'string' }, maximum: true, properties: { const: data } },
    $defs: { $comment: { enum: [data], default: data } },
    required: ['$schema'],
  }
  expect(compactSchema(schema)).toEqual(schema)
})
