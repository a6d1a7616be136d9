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
    [true],
    /^Invalid field\.0: .*"string"/,
  ],
  [
    'a 2020-12 tuple',
    withField({ prefixItems: [{ type: 'string' }] }, DRAFT_2020),
    ['a'],
    [true],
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
  const branch = { properties: { field: { $ref: '#' } } }
  const chain = (depth) => (depth ? { field: chain(depth - 1) } : { field: 'a'.repeat(1e6) })
  expect(await check({ anyOf: [branch, branch] }, chain(50))).toContain('too large or complex')
})

test.each([
  ['integers', (id) => id, 7],
  ['records', (id) => ({ id, length: [1, 1] }), { length: [1, 1], id: 7 }],
])('uniqueItems checks a long list of %s, beside a list that repeats', async (_, item, twin) => {
  const schema = withField({ uniqueItems: true }, { additionalProperties: { minItems: 1 } })
  const field = Array.from({ length: 10_000 }, (_item, id) => item(id))
  expect(await check(schema, { other: [1, 1], field })).toBe('ran')
  expect(await check(schema, { field: [...field, twin] })).toBe(
    'Invalid field: must have no duplicates, but items 7 and 10000 are equal',
  )
})

test.each(['uri', 'url', 'uri-reference'])('the format %s checks 9 MB', async (format) => {
  const field = `data:image/png;base64,${'iVBO/w+K%3D0'.repeat(750).repeat(1000)}`
  expect(await check(withField({ format }), { field })).toBe('ran')
  for (const end of [' x', '%zz', '#a#b']) {
    const broken = field.slice(0, 120_022) + end
    expect(await check(withField({ format }), { field: broken })).toContain('the format "uri')
  }
})

const SLOW = { pattern: '^(a+)+$' }

test.each([
  ['beside it', { ...SLOW, format: 'email', maxLength: 20 }],
  ['in allOf, as Zod has it', { allOf: [SLOW, { format: 'email' }], maxLength: 20 }],
  ['in a union', { anyOf: [SLOW, { type: 'null' }], maxLength: 20 }],
  ['behind a reference', { $ref: '#/$defs/slow', maxLength: 20 }],
  ['beside a reference to the length', { $ref: '#/$defs/short', ...SLOW }],
  ['with it behind a reference', { $ref: '#/$defs/both' }],
])('text over maxLength never meets a pattern %s', async (_, field) => {
  const $defs = { slow: SLOW, short: { maxLength: 20 }, both: { ...SLOW, maxLength: 20 } }
  const schema = withField(field, { $defs })
  expect(await check(schema, { field: `${'a'.repeat(27)}!` })).toBe(
    'Invalid field: must have at most 20 characters',
  )
  expect(await check(schema, { field: 'a!' })).toMatch(/pattern|format/)
})
