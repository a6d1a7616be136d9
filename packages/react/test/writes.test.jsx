// Two writes at once, of which the second depends on what the first has set.
import { agent, container, deferred, textOf, useAgent } from '#support/host.js'
import { createClient } from '@webmcp/core/client'
import { useWebMCP } from '@webmcp/react'
import { startTransition, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

/** `first` gets the setter of the count. `second` gets the state, and gives more options. */
async function callBoth(first, second) {
  const job = deferred()
  function App() {
    const [count, setCount] = useState(0)
    const [copy, setCopy] = useState(0)
    useEffect(() => setCopy(count), [count])
    useWebMCP({ name: 'first', description: 'Sets.', execute: () => first(setCount, job.promise) })
    useWebMCP({ name: 'second', description: 'Reads.', ...second({ count, copy }) })
    return null
  }
  const root = createRoot(container())
  onTestFinished(() => root.unmount())
  flushSync(() => root.render(<App />))
  await agent.waitForTool('second')
  const client = createClient()
  const running = client.callTool('first')
  const answer = await client.callTool('second')
  job.resolve()
  await running
  return textOf(answer)
}

test.each([
  ['an effect', (set, job) => (set(1), job), 'copy'],
  ['a transition', (set, job) => (startTransition(() => set(1)), job), 'count'],
])('a write sees what one that is still running has set through %s', async (_, first, key) => {
  expect(await callBoth(first, (state) => ({ execute: () => state[key] }))).toBe('1')
})

test('middleware sees it too, so that a guard or a question is about the right state', async () => {
  const guarded = ({ count }) => ({
    middleware: [async (_, next) => `asked about ${count}, ran on ${await next()}`],
    execute: () => count,
  })
  const first = (set) => startTransition(() => set(1))
  expect(await callBoth(first, guarded)).toBe('asked about 1, ran on 1')
})

test('a write starts while an async transition of another call goes on', async () => {
  const stopped = deferred()
  const first = () => (startTransition(() => stopped.promise), stopped.promise)
  const stop = () => ({ execute: () => (stopped.resolve(), 'stopped') })
  expect(await callBoth(first, stop)).toBe('stopped')
})
