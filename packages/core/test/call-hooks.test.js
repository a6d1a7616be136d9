// How a feature, or another kind of tool, takes part in a call.
import { turns } from '#support/calls.js'
import { deferred, failure, success, useAgent } from '#support/host.js'
import { createClient } from '@webmcp/core/client'
import { expect, onTestFinished, test, vi } from 'vitest'
import { onAgentCall, openCalls } from '../src/page/calls.js'
import { IDLE } from '../src/tool/state.js'
import { InnerTool } from '../src/tool/store.js'
import { Refusal } from '../src/values/refusal.js'

useAgent()

const { callTool } = createClient()

function started(options) {
  const tool = new InnerTool(IDLE, { name: 'tool', description: 'A tool.', ...options })
  tool.start()
  onTestFinished(() => tool.stop())
  return tool
}

test('a hold keeps back the answer of its own call alone', async () => {
  const ends = []
  started({ concurrency: 'parallel', execute: () => 'done' })
  const stop = onAgentCall((call) => ({ onStart: () => ends.push(call.holdAnswer('a request')) }))
  const held = callTool('tool')
  await expect.poll(() => ends).toHaveLength(1)
  stop()
  expect(await callTool('tool')).toEqual(success('done'))
  expect([...openCalls()].map(({ state }) => state)).toEqual(['answering'])
  ends[0]()
  expect(await held).toEqual(success('done'))
})

test.for([
  ['mcp', 'done', { content: ['done', 'A note.'].map((text) => ({ type: 'text', text })) }],
  ['json', { id: 1 }, { id: 1, _notes: ['A note.'] }],
  ['json', [1], { result: [1], _notes: ['A note.'] }],
])('a note reaches the %s answer for %j', async ([resultFormat, result, expected]) => {
  const tool = started({ resultFormat, execute: () => result })
  onTestFinished(onAgentCall((call) => ({ beforeAnswer: () => call.addNote('A note.') })))
  expect(await tool.callAsAgent({})).toEqual(expected)
})

test('a feature holds an answer until the caller gives up', async () => {
  const tool = started({ execute: () => 'done' })
  const onAnswered = vi.fn()
  onTestFinished(onAgentCall(() => ({ beforeAnswer: () => deferred().promise, onAnswered })))
  const caller = new AbortController()
  const answer = tool.callAsAgent({}, caller.signal)
  await turns()
  expect(onAnswered).not.toHaveBeenCalled()
  caller.abort()
  await answer
  expect(onAnswered).toHaveBeenCalledOnce()
})

test('a step before the start comes after middleware, and its refusal did not run', async () => {
  const order = []
  const middleware = [(_, next) => (order.push('middleware'), next())]
  const tool = started({ middleware, execute: () => void order.push('execute') })
  const send = (beforeStart) =>
    tool.send({ input: {}, source: 'agent', prepare: async (args) => ({ args, beforeStart }) })

  const refused = await send(() => Promise.reject(new Refusal('it is full.')))
  expect(refused).toEqual(failure('The tool did not run: it is full.'))
  await send(async () => order.push('step'))
  expect(order).toEqual(['middleware', 'middleware', 'step', 'execute'])
})
