import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { type } from 'arktype'
import { Schema } from 'effect'
import fc from 'fast-check'
import { Type } from 'typebox'
import { Check } from 'typebox/schema'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { freeze, send, toolWith, withField } from './checking.js'

const INTEGER = { type: 'integer' }
const STRING = { type: 'string' }
const listOf = (items) => ({ type: 'array', items })
const record = (properties, rest) => ({ type: 'object', properties, ...rest })

const SEARCHES = {
  'JSON Schema': record({
    limit: INTEGER,
    exact: { type: 'boolean' },
    ids: listOf(INTEGER),
    filter: record({ text: STRING, page: INTEGER }),
  }),
  Zod: z
    .object({
      limit: z.int(),
      exact: z.boolean(),
      ids: z.array(z.int()),
      filter: z.object({ text: z.string(), page: z.int() }).partial(),
    })
    .partial(),
  Valibot: toStandardJsonSchema(
    v.partial(
      v.object({
        limit: v.pipe(v.number(), v.integer()),
        exact: v.boolean(),
        ids: v.array(v.number()),
        filter: v.partial(v.object({ text: v.string(), page: v.number() })),
      }),
    ),
  ),
  ArkType: type({
    'limit?': 'number.integer',
    'exact?': 'boolean',
    'ids?': 'number[]',
    'filter?': { 'text?': 'string', 'page?': 'number' },
  }),
  TypeBox: Type.Partial(
    Type.Object({
      limit: Type.Integer(),
      exact: Type.Boolean(),
      ids: Type.Array(Type.Integer()),
      filter: Type.Partial(Type.Object({ text: Type.String(), page: Type.Integer() })),
    }),
  ),
  Effect: Schema.toStandardJSONSchemaV1(
    Schema.Struct({
      limit: Schema.optionalKey(Schema.Int),
      exact: Schema.optionalKey(Schema.Boolean),
      ids: Schema.optionalKey(Schema.Array(Schema.Number)),
      filter: Schema.optionalKey(
        Schema.Struct({
          text: Schema.optionalKey(Schema.String),
          page: Schema.optionalKey(Schema.Number),
        }),
      ),
    }),
  ),
}

describe.each(Object.entries(SEARCHES))('with %s', (_, schema) => {
  test.each([
    [{ limit: null, filter: { text: null } }, { filter: {} }],
    [
      { limit: '20', exact: 'false', ids: '[4, 7]' },
      { limit: 20, exact: false, ids: [4, 7] },
    ],
    [
      { filter: '{"text": "20", "page": "2"}', ids: ['4', 7] },
      { filter: { text: '20', page: 2 }, ids: [4, 7] },
    ],
    [{ limit: '', exact: '', filter: { text: '', page: '' } }, { filter: { text: '' } }],
    [
      { limit: 42, filter: { text: 42 } },
      { limit: 42, filter: { text: '42' } },
    ],
    [{ filter: { text: 'null' } }, { filter: { text: 'null' } }],
  ])('%j arrives as %j', async (sent, got) => {
    expect(await send(schema, freeze(sent))).toStrictEqual({ got })
  })

  test.each(['x', '1,5', '1.5', ' ', '007', '0x10', '20px', 'true', '[20]', '"20"', '1e999'])(
    '%j for an integer is refused, by name',
    async (limit) => {
      expect((await send(schema, { limit })).refusal).toMatch(/^Invalid limit: /)
    },
  )

  test('a refusal leaves out what could be repaired', async () => {
    const { refusal } = await send(schema, { limit: '20', exact: 'maybe' })
    expect(refusal).toMatch(/^Invalid exact: /)
    expect(refusal).not.toContain('limit')
  })
})

const closed = (kind, properties) =>
  record(
    { kind: { const: kind }, ...properties },
    { required: ['kind'], additionalProperties: false },
  )
const PAYMENT = { oneOf: [closed('card', { cvc: INTEGER }), closed('bank', { iban: STRING })] }
const $defs = { count: INTEGER, tree: record({ n: INTEGER, next: { $ref: '#/$defs/tree' } }) }

test.each([
  ['a reference', { $ref: '#/$defs/count' }, '3', 3],
  ['a recursion', { $ref: '#/$defs/tree' }, { next: { n: '1', next: null } }, { next: { n: 1 } }],
  ['a nullable', { anyOf: [INTEGER, { type: 'null' }] }, '3', 3],
  ['the text of null', { type: ['integer', 'null'] }, 'null', null],
  ["OpenAPI's nullable", { ...listOf(INTEGER), nullable: true }, '["3"]', [3]],
  ['an enum', { enum: [1, 2, 'all'] }, '2', 2],
  ['a union', PAYMENT, { kind: 'card', cvc: '123' }, { kind: 'card', cvc: 123 }],
  ["another branch's field", PAYMENT, { kind: 'bank', cvc: null }, { kind: 'bank' }],
  ['branches that agree', { anyOf: [INTEGER, { type: 'number' }] }, '3', 3],
  [
    'an intersection',
    { allOf: [{ properties: { a: INTEGER } }, record({})] },
    '{"a":"1"}',
    { a: 1 },
  ],
  ['a tuple', { prefixItems: [STRING, INTEGER] }, ['1', '2'], ['1', 2]],
  ['a dictionary', { additionalProperties: INTEGER }, { a: '1' }, { a: 1 }],
  [
    'patterned names',
    { patternProperties: { '^n': INTEGER } },
    { n: '1', s: '1' },
    { n: 1, s: '1' },
  ],
  ['unevaluated names', { unevaluatedProperties: INTEGER }, { a: '1' }, { a: 1 }],
  ['a condition', { if: { required: ['b'] }, else: record({ a: INTEGER }) }, { a: '1' }, { a: 1 }],
  ['a dependency', { dependentSchemas: { a: record({ a: INTEGER }) } }, { a: '1' }, { a: 1 }],
  ['an integer for a choice', { enum: ['1', '2'] }, 2, '2'],
  ['an integer for short text', { ...STRING, maxLength: 4, pattern: '^\\d+$' }, 1234, '1234'],
  ['integers for nullable text', listOf({ anyOf: [STRING, { type: 'null' }] }), [-7], ['-7']],
  ["another branch's blank", PAYMENT, { kind: 'bank', cvc: '' }, { kind: 'bank' }],
  ['a decimal', { type: 'number' }, ' -19.90 ', -19.9],
  ['a whole decimal', INTEGER, '2.0', 2],
])('repairs through %s', async (_, field, sent, got) => {
  expect(await send(withField(field, { $defs }), { field: sent })).toStrictEqual({
    got: { field: got },
  })
})

test.each([
  ['an id that would be rounded', INTEGER, '9007199254740993'],
  ['such an id in a list', listOf(INTEGER), '[9007199254740993]'],
  ['more decimals than a number holds', { type: 'number' }, '0.12345678901234567891'],
  ['a number that would become 0', { type: 'number' }, '1e-400'],
  ['a repeated key', record({}), '{"a": 1, "a": 2}'],
  ['a word for a boolean', { type: 'boolean' }, 'yes'],
  ['a digit for a boolean', { type: 'boolean' }, '1'],
  ['one item for a list', listOf(INTEGER), '4'],
  ['a decimal for a string', STRING, 1.1],
  ['a rounded id for a string', STRING, 2 ** 53],
  ['an integer that would escape its bounds', { anyOf: [{ ...INTEGER, minimum: 9 }, STRING] }, 7],
  ['a blank for a required field', record({ a: INTEGER }, { required: ['a'] }), { a: '' }],
  ['a blank that may clear text', { ...STRING, format: 'email' }, ''],
  ['a blank that may clear a list', listOf(STRING), ''],
  ['null in a list', listOf(INTEGER), [1, null]],
  ['null in a dictionary', { additionalProperties: INTEGER }, { a: null }],
  ['null for an unknown field', record({}, { additionalProperties: false }), { typo: null }],
  ['null for a required field', record({ a: INTEGER }, { required: ['a'] }), { a: null }],
  ['text that would only escape its check', { minLength: 5 }, '12'],
  ['text where text is welcome', { type: ['string', 'integer'], maxLength: 1 }, '12'],
  [
    'branches that disagree',
    { anyOf: [record({ a: INTEGER, b: STRING }), record({ a: STRING, b: INTEGER })] },
    { a: '1', b: '2' },
  ],
])('does not guess at %s', async (_, field, sent) => {
  expect((await send(withField(field), { field: sent })).refusal).toMatch(/^Invalid field/)
})

test('a blank date or choice is absent, unless the schema allows it', async () => {
  const schema = z
    .object({
      day: z.iso.date(),
      at: z.iso.datetime().nullable(),
      size: z.enum(['s', 'm']),
      tag: z.enum(['', 'new']),
    })
    .partial()
  for (const written of [schema, { ...z.toJSONSchema(schema) }]) {
    expect(await send(written, { day: '', at: '', size: '', tag: '' })).toStrictEqual({
      got: { tag: '' },
    })
  }
})

test('what passes stays, beside what is repaired', async () => {
  const schema = record({
    id: { anyOf: [INTEGER, STRING] },
    note: { type: ['string', 'null'] },
    any: {},
    n: INTEGER,
  })
  const passing = { id: '20', note: null, any: '[1]', extra: null }
  expect(await send(schema, { ...passing, n: '1' })).toEqual({ got: { ...passing, n: 1 } })
})

test("a library's default fills a null, and its refinement sees the repair", async () => {
  const schema = z.object({
    size: z.int().default(10),
    n: z.int().refine((n) => n < 5, 'Too many'),
  })
  expect(await send(schema, { size: null, n: '1' })).toEqual({ got: { size: 10, n: 1 } })
  expect(await send(schema, { n: '9' })).toEqual({ refusal: 'Invalid n: Too many' })
})

test('null is absent where Effect publishes it but wants undefined', async () => {
  const struct = Schema.Struct({
    note: Schema.optional(Schema.String),
    owner: Schema.NullOr(Schema.String),
    n: Schema.Int,
  })
  const schema = Schema.toStandardJSONSchemaV1(Schema.toStandardSchemaV1(struct))
  expect(await send(schema, freeze({ note: null, owner: null, n: '1' }))).toStrictEqual({
    got: { owner: null, n: 1 },
  })
})

test('a null that the app itself refuses is not dropped', async () => {
  const owner = z
    .string()
    .nullish()
    .refine((name) => name !== null, 'Cannot be cleared')
  expect(await send(z.object({ owner }), { owner: null })).toEqual({
    refusal: 'Invalid owner: Cannot be cleared',
  })
})

test('a field named __proto__ stays a field', async () => {
  const schema = withField({ type: 'object', additionalProperties: record({ a: INTEGER }) })
  const { got } = await send(schema, { field: '{"__proto__": {"a": "1"}}' })
  expect(JSON.stringify(got)).toBe('{"field":{"__proto__":{"a":1}}}')
  expect(got.field.a).toBe(undefined)
})

test('a result is never repaired', async () => {
  const tool = toolWith({ outputSchema: withField(INTEGER), execute: () => ({ field: '1' }) })
  expect((await tool.call()).isError).toBe(true)
})

describe('the limits cover', () => {
  const LIST = withField({ type: 'array' })
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)

  test('what text unpacks to', async () => {
    expect((await send(LIST, { field: nested(65) })).refusal).toContain('64 levels')
    expect((await send(LIST, { field: nested(200_000) })).refusal).toMatch(/field|64 levels/)
    const many = JSON.stringify(Array.from({ length: 100_000 }, () => 0))
    expect((await send(LIST, { field: many })).refusal).toContain('100000 values')
  })

  test('a repair that would take years', async () => {
    const branch = (name) => record({ next: { $ref: '#' }, [name]: INTEGER })
    const chain = (depth) => (depth ? { next: chain(depth - 1) } : { a: '1', b: '1' })
    const args = { next: JSON.stringify(chain(50)) }
    expect((await send({ anyOf: [branch('a'), branch('b')] }, args)).refusal).toMatch(/^Invalid /)
  })
})

describe('for any schema', () => {
  const SETTINGS = { seed: 20_261_226, numRuns: 400 }
  const key = fc.constantFrom('a', 'b', 'c')
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        ...['integer', 'number', 'boolean', 'string', 'null'].map((name) => ({ type: name })),
        { type: ['integer', 'null'] },
        { enum: [1, '2', true] },
        { type: 'integer', minimum: 2 },
        { $ref: '#/$defs/count' },
        {},
      ),
      tie('schema').map(listOf),
      fc.record({
        type: fc.constant('object'),
        properties: fc.dictionary(key, tie('schema'), { noNullPrototype: true }),
        required: fc.uniqueArray(key, { maxLength: 1 }),
        additionalProperties: fc.boolean(),
      }),
      fc
        .tuple(fc.constantFrom('anyOf', 'oneOf', 'allOf'), tie('schema'), tie('schema'))
        .map(([keyword, ...branches]) => ({ [keyword]: branches })),
    ),
  }))

  /** Values that are near to `rule`, some of them with a model's slips. */
  function near(rule) {
    const branches = rule.anyOf ?? rule.oneOf ?? rule.allOf
    const fields = Object.entries(rule.properties ?? {}).map(([name, inner]) => [name, near(inner)])
    let plain = fc.constantFrom(1, 2, 1.5, true, 'x', '2')
    if (branches) plain = fc.oneof(...branches.map(near))
    if (rule.items) plain = fc.array(near(rule.items), { maxLength: 2 })
    if (rule.properties) plain = fc.record(Object.fromEntries(fields), { noNullPrototype: true })
    return fc.oneof(plain, plain, plain.map(JSON.stringify), fc.constant(null))
  }

  const cases = schema
    .map((field) => withField(field, { $defs }))
    .chain((root) => fc.tuple(fc.constant(root), fc.record({ field: near(root.properties.field) })))
    .map((both) => freeze(JSON.parse(JSON.stringify(both))))

  /** `got` is `sent`, but for fields that were null, text read as JSON, and integers as text. */
  function isFaithful(sent, got) {
    if (typeof sent === 'string' && typeof got !== 'string')
      return isFaithful(JSON.parse(sent), got)
    if (Number.isInteger(sent) && got === String(sent)) return true
    if (!sent || typeof sent !== 'object') return sent === got
    return (
      Object.keys(got).every((name) => name in sent) &&
      Object.entries(sent).every(([name, value]) =>
        name in got ? isFaithful(value, got[name]) : value === null && !Array.isArray(sent),
      )
    )
  }

  test('what passes is untouched, execute gets only what passes, and nothing is lost', async () => {
    const seen = { untouched: 0, repaired: 0, refused: 0 }
    await fc.assert(
      fc.asyncProperty(cases, async ([root, sent]) => {
        const { got, refusal } = await send(root, sent)
        // TypeBox is the second opinion.
        expect(got === sent).toBe(Check(root, sent))
        expect(!got || (Check(root, got) && isFaithful(sent, got))).toBe(true)
        expect(refusal ?? 'Invalid field: none').toMatch(/^Invalid field[.\w]*: [a-z]/)
        expect(refusal ?? '').not.toMatch(/undefined|Instance|must match the schema/)
        seen[refusal ? 'refused' : got === sent ? 'untouched' : 'repaired']++
      }),
      { ...SETTINGS, numRuns: 1000 },
    )
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(100)
  })

  test('any number survives being sent as text', async () => {
    const number = fc.double({ min: -9e15, max: 9e15, noNaN: true }).filter((n) => n !== 0)
    await fc.assert(
      fc.asyncProperty(number, async (field) => {
        const sent = { field: String(field) }
        expect(await send(withField({ type: 'number' }), sent)).toEqual({ got: { field } })
      }),
      SETTINGS,
    )
  })
})
