import fc from 'fast-check'
import { expect, test } from 'vitest'
import { define } from '../src/tool/definition.js'

const SETTINGS = { seed: 20_261_225, numRuns: 2000 }

/** Few keys and leaves, so that two schemas often differ in one place alone, or in none. */
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom('a', 0, null, undefined, new Date(0), new Date(1)),
    fc.array(tie('json'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', '1'), tie('json'), { noNullPrototype: true }),
  ),
}))

const optionsWith = (value) => ({ name: 'tool', description: 'A tool.', inputSchema: { value } })
const published = (value) => JSON.parse(JSON.stringify({ value }))

test('a definition always publishes the newest schema, and is new only if that differs', () => {
  fc.assert(
    fc.property(fc.array(json, { minLength: 2 }), (versions) => {
      let previous
      for (const value of versions) {
        const definition = define(optionsWith(value), previous)
        expect(definition.inputSchema).toEqual(published(value))
        expect(definition === previous).toBe(
          JSON.stringify(previous?.inputSchema) === JSON.stringify({ value }),
        )
        previous = definition
      }
    }),
    SETTINGS,
  )
})

test('the order of keys is no change', () => {
  const first = define(optionsWith({ a: 1, b: { c: 2, d: 3 } }))
  expect(define(optionsWith({ b: { d: 3, c: 2 }, a: 1 }), first)).toBe(first)
})
