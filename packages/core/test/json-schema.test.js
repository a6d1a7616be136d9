import { textOf } from '#support/host.js'
import { createToolStore } from '@webmcp/core'
import { expect, test } from 'vitest'

async function check(inputSchema, args) {
  const tool = createToolStore({
    name: 'tool',
    description: 'A tool.',
    inputSchema,
    execute: () => 'ran',
  })
  return textOf(await tool.call(args))
}

const withField = (field, rest) => ({ type: 'object', properties: { field }, ...rest })

const freeze = (value) => {
  for (const item of Object.values(value)) if (typeof item === 'object') freeze(item)
  return Object.freeze(value)
}

const DRAFT_07 = { $schema: 'http://json-schema.org/draft-07/schema#' }
const DRAFT_2020 = { $schema: 'https://json-schema.org/draft/2020-12/schema' }
const COUNT = { count: { type: 'integer', minimum: 1 } }

test.each([
  [
    'a draft-07 tuple',
    withField({ items: [{ type: 'string' }] }, DRAFT_07),
    ['a'],
    [1],
    /^Invalid field\.0: .*"string"/,
  ],
  [
    'a 2020-12 tuple',
    withField({ prefixItems: [{ type: 'string' }] }, DRAFT_2020),
    ['a'],
    [1],
    /^Invalid field\.0: .*"string"/,
  ],
  [
    'definitions',
    withField({ $ref: '#/definitions/count' }, { ...DRAFT_07, definitions: COUNT }),
    1,
    0,
    /^Invalid field: must be at least 1$/,
  ],
  [
    '$defs',
    withField({ $ref: '#/$defs/count' }, { $defs: COUNT }),
    1,
    0,
    /^Invalid field: must be at least 1$/,
  ],
  [
    'a recursive $ref',
    withField({ $ref: '#' }),
    { field: {} },
    { field: 1 },
    /^Invalid field\.field: .*"object"/,
  ],
  ['an enum', withField({ enum: ['s', 'm'] }), 's', 'xl', /^Invalid field: .*\["s","m"\]/],
  [
    'a pattern',
    withField({ pattern: '^a' }),
    'ab',
    'b',
    /^Invalid field: must match the pattern \^a$/,
  ],
  [
    'a closed object',
    withField({ additionalProperties: false }),
    {},
    { 'a/b': 1 },
    /^Invalid field\.a\/b: not allowed$/,
  ],
  ['a format', withField({ format: 'date' }), '2030-01-31', 'soon', /^Invalid field: .*"date"/],
])('checks %s, in a frozen schema', async (_, schema, good, bad, message) => {
  expect(await check(freeze(schema), { field: good })).toBe('ran')
  expect(await check(schema, { field: bad })).toMatch(message)
})

test("leaves nothing on the app's schema, visible or not", async () => {
  const schema = withField({ $ref: '#/$defs/count' }, { $defs: structuredClone(COUNT) })
  await check(schema, { field: 1 })
  expect(Reflect.ownKeys(schema)).toEqual(['type', 'properties', '$defs'])
  expect(Reflect.ownKeys(schema.properties.field)).toEqual(['$ref'])
})

test('a reference that leads nowhere fails the call, and is named', async () => {
  expect(await check(withField({ $ref: '#/$defs/gone' }), { field: 1 })).toContain('#/$defs/gone')
})

test('a required name that every object inherits is still required', async () => {
  expect(await check({ type: 'object', required: ['constructor'] }, {})).toBe(
    'Invalid constructor: required',
  )
  expect(await check({ properties: { valueOf: { type: 'string' } } }, {})).toBe('ran')
})

test('a check that would take minutes is refused', async () => {
  const items = Array.from({ length: 30_000 }, (_, id) => ({ id }))
  expect(await check(withField({ uniqueItems: true }), { field: items })).toContain(
    'too large or complex',
  )
}, 30_000)
