// Schemas as people and their libraries really write them.
import { agent, spyOnRegistrations, toolNames, useAgent } from '#support/host.js'
import { ToolSchema } from '@modelcontextprotocol/sdk/types.js'
import { toStandardJsonSchema } from '@valibot/to-json-schema'
import { type } from 'arktype'
import { Schema } from 'effect'
import { Type } from 'typebox'
import * as v from 'valibot'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { freeze, send, toolWith, withField } from './checking.js'

useAgent()

function started(options) {
  const tool = toolWith(options)
  onTestFinished(tool.stop)
  tool.start()
  return tool
}

const Address = Type.Object({ city: Type.String() }, { $id: 'Address' })
const treeOf = (leaf) =>
  Type.Cyclic({ Node: Type.Object({ leaf, next: Type.Optional(Type.Ref('Node')) }) }, 'Node')
const withExample = { type: 'object', example: { id: 1 } }
const pattern = (text) => withField({ type: 'string', pattern: text })

test.each([
  ['an escaped hyphen', pattern('^\\d{3}\\-\\d{4}$'), '555-1234', '5551234'],
  ['a hyphen after \\w', pattern('^[\\w-.]+$'), 'a-b.c', 'a,b'],
  ['a hyphen before \\w', pattern('^[+-\\w]+$'), '+a-', ','],
  ['needless escapes', pattern('^\\#\\_\\ [\\@\\:\\"]$'), '#_ @', '#_ a'],
  ['an escaped range', pattern('^[\\!-\\#]\\-$'), '"-', '$-'],
  ['bare braces', pattern('^{\\w{2}}]$'), '{ab}]', '{abc}]'],
  ['letters of any script', pattern('^[\\p{L}\\_]+\\-\\p{N}$'), 'Zoë_-1', 'p{L}-1'],
  ["Python's anchors", pattern('\\A\\d+\\Z'), '12', 'A12Z'],
  ['patterned names', withField({ patternProperties: { '^x\\-': false } }), { x: 1 }, { 'x-': 1 }],
  ['nullable', withField({ type: 'string', nullable: true }), null, true],
  ['a nullable enum', withField({ type: 'string', enum: ['a'], nullable: true }), null, 'b'],
  ['a nullable allOf', withField({ allOf: [{ type: 'string' }], nullable: true }), null, true],
  ['exclusiveMinimum: true', withField({ minimum: 0, exclusiveMinimum: true }), 0.5, 0],
  ['exclusiveMaximum: false', withField({ maximum: 9, exclusiveMaximum: false }), 9, 10],
  ['required: true', withField({ properties: { a: { required: true } } }), { a: 1 }, {}],
  ['unset keywords', withField({ type: 'string', maxLength: null, enum: null }), 'a', true],
  ['a bound as text', withField({ minimum: '1' }), 1, 0],
  [
    "OpenAPI's components",
    withField(
      { $ref: '#/components/schemas/Id' },
      { components: { schemas: { Id: { minimum: 1 } } } },
    ),
    1,
    0,
  ],
  ['examples with an id', withField({ prefixItems: [withExample, withExample] }), [{}, {}], [1]],
  [
    'an $id used twice',
    withField(Type.Tuple([Address, Address])),
    [{ city: 'a' }, { city: 'b' }],
    [{}, {}],
  ],
  [
    'two cycles of one name',
    withField(Type.Tuple([treeOf(Type.String()), treeOf(Type.Boolean())])),
    [{ leaf: 'a' }, { leaf: true, next: { leaf: false } }],
    [{ leaf: 'a' }, { leaf: true, next: { leaf: 'a' } }],
  ],
  ['a union with undefined', withField(Type.Union([Type.String(), Type.Undefined()])), 'a', true],
  [
    'a format inside const',
    withField({ const: { format: 'url' } }),
    { format: 'url' },
    { format: 'uri' },
  ],
  ['format: url', withField({ format: 'url' }), 'http://localhost/a', 'a b'],
  [
    'fields named as keywords',
    withField({ properties: { $id: false, $ref: {} } }),
    { $ref: 1 },
    { $id: 1 },
  ],
  ['a converted Zod field', withField(z.toJSONSchema(z.int())), 1, 1.5],
  [
    'a plain $dynamicRef',
    withField({ $dynamicRef: '#id' }, { $defs: { id: { $dynamicAnchor: 'id', minimum: 1 } } }),
    1,
    0,
  ],
  [
    'a $dynamicRef that an outer schema overrides',
    withField(
      { $ref: 'list' },
      {
        $defs: {
          names: { $dynamicAnchor: 'item', type: 'string' },
          list: {
            $id: 'list',
            items: { $dynamicRef: '#item' },
            $defs: { any: { $dynamicAnchor: 'item' } },
          },
        },
      },
    ),
    ['a'],
    [true],
  ],
  [
    '$recursiveRef',
    withField({ $recursiveRef: '#' }, { $recursiveAnchor: true }),
    { field: {} },
    { field: 1 },
  ],
])('%s works', async (_, schema, good, bad) => {
  expect(await send(freeze(schema), { field: good })).toEqual({ got: { field: good } })
  expect((await send(schema, { field: bad })).refusal).toMatch(/^Invalid field/)
})

test('a Standard JSON Schema with no validate is checked by its JSON Schema', async () => {
  class Order extends Schema.Class('Order')({ id: Schema.Int }) {}
  const schema = Schema.toStandardJSONSchemaV1(Order)
  expect(await send(schema, { id: 1 })).toEqual({ got: { id: 1 } })
  expect(await send(schema, {})).toEqual({ refusal: 'Invalid id: required, expected integer' })
})

test('null for a schema is no schema', async () => {
  const registerTool = spyOnRegistrations()
  started({ inputSchema: null, outputSchema: null })
  await agent.waitForTool('tool')
  expect(await agent.callTool('tool')).toEqual({ content: [{ type: 'text', text: 'ran' }] })
  const [{ inputSchema, outputSchema }] = registerTool.mock.calls[0]
  expect([inputSchema, outputSchema]).toEqual([undefined, undefined])
})

test.each([
  ['a union', { oneOf: [{ required: ['a'] }, { required: ['b'] }] }],
  ["Zod's union", z.union([z.object({ a: z.int() }), z.object({ b: z.int() })])],
  ["ArkType's union", type({ a: 'number' }).or({ b: 'number' })],
  ['an intersection', Type.Intersect([Type.Object({ a: Type.Integer() }), Type.Object({})])],
  ['a reference', z.object({ a: z.int() }).meta({ id: 'Named' })],
  ['bare properties', { properties: { a: { type: 'integer' } } }],
])("%s at the root is published with type: 'object'", async (_, inputSchema) => {
  const tool = started({ inputSchema })
  expect(ToolSchema.safeParse(await agent.waitForTool('tool')).error).toBe(undefined)
  expect(await send(inputSchema, { a: 1 })).toEqual({ got: { a: 1 } })

  const registerTool = spyOnRegistrations()
  tool.update({ name: 'tool', description: 'A tool.', inputSchema, execute() {} })
  expect(registerTool).not.toHaveBeenCalled()
})

const loop = { $defs: { a: { allOf: [{ $ref: '#/$defs/a' }] } } }
const twins = { $defs: { a: { $id: 'Id', type: 'string' }, b: { $id: 'Id', type: 'integer' } } }

test.each([
  ['a bare shape', { amount: z.number() }, /wrap its fields in z\.object/],
  ['a bare shape with a field named type', { type: v.string() }, /wrap its fields/],
  ['bare type names', { amount: 'number' }, /"amount" is no keyword/],
  ['bare JSON fields', { amount: Type.Number() }, /"amount" is no keyword.*properties/],
  ['Zod inside JSON Schema', withField(z.number().min(1)), /"field" is a library's schema/],
  ['Valibot inside JSON Schema', withField(v.number()), /"field" is a library's schema/],
  ['ArkType inside JSON Schema', withField(type('number')), /"field" is a library's schema/],
  [
    'a $ref to nowhere',
    withField({ $ref: '#/$defs/gone' }),
    /field.*"#\/\$defs\/gone" leads nowhere/,
  ],
  ['a remote $ref', withField({ $ref: 'https://example.com/a.json' }), /nothing is fetched/],
  ['a $dynamicRef to nowhere', withField({ $dynamicRef: '#gone' }), /leads nowhere/],
  ['a loop of references', withField({ $ref: '#/$defs/a' }, loop), /\$defs\/a.*without end/],
  ['a root that is its own target', { $ref: '#' }, /without end/],
  ['an ambiguous $id', withField({ $ref: 'Id' }, twins), /Rename one/],
  ['a string root', { type: 'string' }, /type 'object'/],
  ['a list root', z.array(z.string()), /type 'object'/],
  [
    'a root union of no objects',
    toStandardJsonSchema(v.union([v.string(), v.number()])),
    /'object'/,
  ],
  [
    'a reference to no object',
    { $ref: '#/$defs/a', $defs: { a: { type: 'string' } } },
    /an object/,
  ],
  ['a broken pattern', pattern('(?i)^a('), /field, write the pattern/],
  ['a POSIX class', pattern('^[[:alpha:]]+$'), /JavaScript's syntax/],
  ['a RegExp as a pattern', pattern(/^a/), /give its source/],
  ['an unknown type', withField({ type: 'int' }), /"int" must be one of string, number, integer/],
  ['a type in place of a schema', withField('string'), /field, write a schema.*"string"/],
  ['required as a string', withField({}, { required: 'field' }), /"required" must list/],
  ['an enum that is no list', withField({ enum: 'a' }), /"enum" must be a list/],
  ['a bound that is no number', withField({ maximum: '2030-01-01' }), /"maximum" must be a number/],
  [
    'properties as a list',
    { type: 'object', properties: [{ name: 'a' }] },
    /a schema for each name/,
  ],
  ['a date', z.object({ when: z.coerce.date() }), /Date cannot be represented/],
])('%s is a registration error, with a warning', async (title, inputSchema, message) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const execute = vi.fn()
  const name = title.replace(/\W/g, '_').slice(0, 30)
  const tool = started({ name, inputSchema, execute })

  await expect.poll(() => tool.getSnapshot().status).toBe('error')
  const { error } = tool.getSnapshot()
  expect(error.message).toMatch(/^inputSchema /)
  expect(error.message).toMatch(message)
  await expect.poll(toolNames).toEqual([])
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(error.message))
  expect((await tool.call({})).content[0].text).toMatch(/^The tool did not run: inputSchema /)
  expect(execute).not.toHaveBeenCalled()
})

test('a tool registers once its schema is corrected', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const options = { name: 'tool', description: 'A tool.', execute() {} }
  const tool = started({ outputSchema: { $ref: '#/gone' } })
  await expect.poll(() => tool.getSnapshot().error?.message).toMatch(/^outputSchema .*nowhere/)

  tool.update({ ...options, outputSchema: { type: 'null' } })
  await agent.waitForTool('tool')
  expect(await agent.callTool('tool')).toBe(null)
  expect(tool.getSnapshot()).toMatchObject({ status: 'registered', error: null })
})
