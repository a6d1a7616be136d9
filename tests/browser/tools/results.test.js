import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import { agent, callForText, failure, success, textOf, useAgent } from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'

useAgent()

const image = { content: [{ type: 'image', data: 'AA==', mimeType: 'image/png' }], extra: 1 }
const circular = {}
circular.self = circular

describe.each(ENTRIES)('$name', ({ mount }) => {
  test('fails on a returned Error, without formatting it', async () => {
    const onError = vi.fn()
    mount({ execute: () => new Error('No.'), formatOutput: () => 'fine', onError })
    expect(await agent.callTool('tool')).toEqual(failure('No.'))
    expect(onError).toHaveBeenCalledOnce()
  })

  test('formatOutput reshapes a success', async () => {
    mount({ execute: () => 2, formatOutput: async (result, { unit }) => `${result} ${unit}` })
    expect(await callForText('tool', { unit: 'kg' })).toBe('2 kg')
  })

  test('the json format gives the value itself, and the same failures', async () => {
    const results = [{ ids: new Set([1]) }, undefined, new Error('No.')]
    mount({ resultFormat: 'json', execute: () => results.shift() })
    expect(await agent.callTool('tool')).toEqual({ ids: [1] })
    expect(await agent.callTool('tool')).toBe(null)
    expect(await agent.callTool('tool')).toEqual(failure('No.'))
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test.each([
    ['a string', 'hello', success('hello')],
    ['an empty string', '', success('')],
    ['undefined', undefined, { content: [] }],
    ['null', null, { content: [] }],
    ['false', false, success('false')],
    ['a response', image, image],
    ['data that has a content list', { content: ['a'] }, success('{"content":["a"]}')],
    [
      'collections',
      { m: new Map([['a', 1n]]), s: new Set([2]) },
      success('{"m":{"a":"1"},"s":[2]}'),
    ],
    ['a response that holds a BigInt', { ...image, id: 5n }, { ...image, id: '5' }],
    [
      'data with an empty content list',
      { content: [], id: 5n },
      success('{"content":[],"id":"5"}'),
    ],
  ])('answers %s', async (_, result, answer) => {
    mount({ execute: async () => result })
    expect(await agent.callTool('tool')).toEqual(answer)
  })

  test.each([
    ['an Error', new Error('Out of stock'), 'Out of stock'],
    ['a string', 'Out of stock', 'Out of stock'],
    ['an object', { code: 7 }, '{"code":7}'],
    ['undefined', undefined, 'The tool failed.'],
    ['an empty Error', new Error(), 'The tool failed.'],
    ['a circular value', circular, 'The tool failed.'],
    ['a stack', 'Error: broke\n    at run (app.js:1:1)', 'Error: broke'],
  ])('fails on a throw of %s', async (_, thrown, text) => {
    const onError = vi.fn()
    const tool = mount({ execute: () => Promise.reject(thrown), onError })
    expect(await agent.callTool('tool')).toEqual(failure(text))
    expect(onError.mock.calls).toEqual([[thrown]])
    expect(tool.state().error).toBe(null)
  })

  test('keeps a returned error result a failure', async () => {
    mount({
      execute: () => failure('No.'),
      formatOutput: () => 'fine',
      outputSchema: { type: 'string' },
    })
    expect(await agent.callTool('tool')).toEqual(failure('No.'))
  })

  test.each([
    ['circular', circular],
    ['a function', () => {}],
  ])('says that the tool ran when its result is %s', async (_, result) => {
    mount({ execute: () => result })
    const answer = await agent.callTool('tool')
    expect(answer.isError).toBe(true)
    expect(textOf(answer)).toMatch(/^The tool ran/)
  })

  test('a failing onError does not change the answer', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    mount({ execute: () => new Error('No.'), onError: () => Promise.reject(new Error('Worse.')) })
    expect(await agent.callTool('tool')).toEqual(failure('No.'))
    expect(logged.mock.calls).toEqual([[new Error('Worse.')]])
  })
})
