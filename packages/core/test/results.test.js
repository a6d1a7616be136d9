import { createToolStore } from '@webmcp/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const SETTINGS = { seed: 20_261_225, numRuns: 300 }

const fail = () => {
  throw new Error('Trap')
}

const awkward = fc
  .constantFrom(
    () => Object.assign([], { 0: Symbol('inside') }),
    () => Symbol('alone'),
    () => () => {},
    () => ({ toJSON: fail }),
    () => ({ toJSON() {} }),
    () => ({ [Symbol.iterator]: fail }),
    () => Object.defineProperty({}, 'message', { get: fail, enumerable: true }),
    () => Object.defineProperty({}, 'content', { get: fail, enumerable: true }),
    () => ((self) => Object.assign(self, { self }))({}),
    () => ({ content: [null] }),
    () => ({ content: [{ type: 'text', text: 1n }] }),
    () => ({ message: ' ' }),
  )
  .map((make) => make())

const values = fc.oneof(
  awkward,
  fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withNullPrototype: true,
    withSet: true,
    withSparseArray: true,
    withTypedArray: true,
    withUnicodeString: true,
    maxDepth: 3,
  }),
)
const errors = fc
  .string()
  .chain((text) =>
    fc.constantFrom(new Error(text), new DOMException(text), new AggregateError([], text)),
  )
const formats = fc.constantFrom('mcp', 'json')

/** The answer as it leaves the browser: through JSON. */
async function answerTo(execute, resultFormat) {
  const answer = await createToolStore({
    name: 'tool',
    description: 'A tool.',
    execute,
    resultFormat,
  }).call()
  const sent = JSON.parse(JSON.stringify(answer))
  expect(sent).toEqual(answer)
  return sent
}

const FAILURE = { content: [{ type: 'text', text: expect.stringMatching(/\S/) }], isError: true }

test('whatever is thrown, the agent gets a failure with text and no stack', async () => {
  const withStack = errors.map((error) => String(error.stack))
  await fc.assert(
    fc.asyncProperty(fc.oneof(values, errors, withStack), formats, async (thrown, format) => {
      const answer = await answerTo(() => Promise.reject(thrown), format)
      expect(answer).toEqual(FAILURE)
      expect(answer.content[0].text).not.toMatch(/\n\s+at /)
    }),
    SETTINGS,
  )
})

test('a returned error is a failure', async () => {
  await fc.assert(
    fc.asyncProperty(errors, formats, async (error, format) => {
      expect(await answerTo(() => error, format)).toEqual(FAILURE)
    }),
    SETTINGS,
  )
})

test('whatever else is returned, the agent gets valid JSON, or hears that the tool ran', async () => {
  await fc.assert(
    fc.asyncProperty(values, async (value) => {
      const { content, isError } = await answerTo(() => value, 'mcp')
      const texts = content.map((block) => block.text)
      const problems = texts.filter(
        (text) => typeof text !== 'string' || (isError && !text.includes('The tool ran')),
      )
      expect(problems).toEqual([])
      expect(!!(await answerTo(() => value, 'json'))?.isError).toBe(!!isError)
    }),
    SETTINGS,
  )
})

test('JSON arrives unchanged in both formats', async () => {
  const json = fc.jsonValue().map((value) => JSON.parse(JSON.stringify({ value })))
  await fc.assert(
    fc.asyncProperty(json, async (value) => {
      expect(await answerTo(() => value, 'json')).toEqual(value)
      expect(JSON.parse((await answerTo(() => value, 'mcp')).content[0].text)).toEqual(value)
    }),
    SETTINGS,
  )
})
