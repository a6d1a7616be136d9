// What an agent reads when its arguments are wrong.
import { format } from '@cfworker/json-schema'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { send, withField } from './checking.js'

const pet = (kind, field) => ({
  type: 'object',
  properties: { kind: { const: kind }, [field]: { type: 'integer' } },
  required: ['kind', field],
})
const PET = { anyOf: [pet('cat', 'lives'), pet('dog', 'tricks'), { type: 'null' }] }
const STRING = { type: 'string' }

test.each([
  [STRING, [], 'field: expected type "string", but got an array'],
  [{ type: 'integer' }, '1,5', 'field: expected type "integer", but got the string "1,5"'],
  [{ type: 'integer', minimum: 1 }, '0', 'field: must be at least 1'],
  [{ enum: ['s', 'm'] }, 'xl', 'field: expected one of ["s","m"], but got the string "xl"'],
  [{ const: 1 }, 2, 'field: expected 1, but got 2'],
  [{ minLength: 1 }, '', 'field: must have at least 1 character'],
  [{ maxItems: 2 }, [1, 2, 3], 'field: must have at most 2 items'],
  [{ maxProperties: 1 }, { a: 1, b: 1 }, 'field: must have at most 1 field'],
  [{ multipleOf: 0.5 }, 0.7, 'field: must be a multiple of 0.5'],
  [{ minimum: 0, exclusiveMinimum: true }, 0, 'field: must be greater than 0'],
  [{ pattern: '^a\\-' }, 'b', 'field: must match the pattern ^a\\-'],
  [{ format: 'time' }, '14:30:00', 'field: must have the format "time", as in "14:30:00Z"'],
  [{ uniqueItems: true }, [1, 2, 1], 'field: must have no duplicates, but items 0 and 2 are equal'],
  [{ contains: STRING }, [1], 'field: must have at least 1 item matching its "contains" schema'],
  [
    { contains: STRING, minContains: 2 },
    [1, 'a'],
    'field: must have at least 2 items matching its "contains" schema',
  ],
  [{ not: STRING }, 'a', 'field: must not match its "not" schema'],
  [{ dependentRequired: { a: ['b'] } }, { a: 1 }, 'field.b: required when "a" is given'],
  [{ dependencies: { a: { required: ['b'] } } }, { a: 1 }, 'field.b: required'],
  [
    { propertyNames: { maxLength: 2 } },
    { abc: 1 },
    'field.abc: this field name is not allowed (must have at most 2 characters)',
  ],
  [
    { additionalProperties: false },
    { '\ud83d': 1 },
    'arguments: a field name has half of a Unicode character',
  ],
  [PET, 1, 'field: expected type "object" or type "null", but got 1'],
  [PET, { kind: 'dog' }, 'field.tricks: required, expected integer'],
  [PET, { kind: 'fish' }, 'field.kind: expected "cat" or "dog", but got the string "fish"'],
  [
    { anyOf: [{ required: ['a'] }, { required: ['b'] }] },
    {},
    'field: fix one of these: (a: required) or (b: required)',
  ],
  [{ oneOf: [{}, {}] }, 1, 'field: must match only one "oneOf" option, but matches more'],
])('%j refuses %j', async (field, sent, text) => {
  expect(await send(withField(field), { field: sent })).toEqual({ refusal: `Invalid ${text}` })
})

test.each(Object.keys(format))(
  'the refusal for the format %s shows a valid example',
  async (name) => {
    const schema = withField({ format: name })
    const [, example] = /as in "(.*)"$/.exec((await send(schema, { field: '( {' })).refusal)
    expect(example).not.toBe('undefined')
    expect(await send(schema, { field: example })).toEqual({ got: { field: example } })
  },
)

test.each([
  [z.object({ n: z.number() }), { n: 'x' }, 'n: expected number, received string'],
  [z.object({}).refine(() => false, 'Give a or b'), {}, 'arguments: Give a or b'],
  [
    z.union([z.object({ a: z.string() }), z.object({ b: z.string() })]),
    {},
    'arguments: fix one of these: (a: required, expected string) or (b: required, expected string)',
  ],
  [
    z.object({ at: z.iso.datetime() }),
    { at: 'noon' },
    'at: must have the format "date-time", as in "2030-01-31T14:30:00Z"',
  ],
  [z.object({ a: z.string().refine(() => false) }), { a: '' }, 'a: this value is not accepted'],
  [z.object({}).refine(() => false), {}, 'arguments: this value is not accepted'],
])("Zod's refusal %# is a plain sentence", async (schema, sent, text) => {
  expect(await send(schema, sent)).toEqual({ refusal: `Invalid ${text}` })
})

test.each(['', 'x'])('a long refusal is cut between characters (%j)', async (shift) => {
  const { refusal } = await send({ additionalProperties: false }, { [shift + '😀'.repeat(200)]: 1 })
  expect(refusal).toMatch(/^Invalid x?(😀)+…: not allowed$/u)
})

test("Valibot's refusal of a union or a missing field says what to send", async () => {
  const to = v.union([v.object({ a: v.string() }), v.object({ b: v.string() })])
  const { refusal } = await send(toStandardJsonSchema(v.object({ to, n: v.number() })), { to: {} })
  expect(refusal).toMatch(/^Invalid to: fix one of these: .*\nn: required, expected number$/)
})

test('a refinement that throws says that the tool did not run', async () => {
  const schema = z.object({}).refine(() => {
    throw new Error('Offline.')
  })
  expect(await send(schema, {})).toEqual({ refusal: 'The tool did not run: Offline.' })
})

test('a union with thousands of faults inside is still explained', async () => {
  const field = { anyOf: [{ type: 'array', items: STRING }, { type: 'null' }] }
  const { refusal } = await send(withField(field), {
    field: Array.from({ length: 3000 }, () => 0.5),
  })
  expect(refusal).toMatch(/^Invalid field\.0: expected type "string", but got 0.5\n/)
})
