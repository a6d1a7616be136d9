// React deals its transition lanes in a circle, so each test goes round it more than once.
import { agent, container, deferred, drainQueues, pause, useAgent } from '#support/host.js'
import { useWebMCP } from '@webmcp/react'
import { startTransition, Suspense, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test } from 'vitest'
import { use } from './versions.js'

useAgent()

const PAGES = Array.from({ length: 20 }, (_, index) => `page ${index}`)

const loading = (text) => pause(10).then(() => text)

const Loaded = ({ data }) => use(data)

function Marker() {
  useWebMCP({ name: 'marker', description: 'Marks the first page.', execute: () => 'here' })
  return null
}

function Redirect({ show, to }) {
  useEffect(() => show(<Loaded data={loading(to)} />), [show, to])
  return 'Redirecting'
}

/** `navigate(text, show)` is the tool's action, and `show(page)` starts a transition. */
async function renderApp(navigate) {
  let setPage
  const show = (page) => startTransition(() => setPage(page))
  function App() {
    const [page, set] = useState('start')
    useEffect(() => void (setPage = set), [])
    useWebMCP({ name: 'go', description: 'Navigates.', execute: ({ to }) => navigate(to, show) })
    return <Suspense fallback="Loading">{page}</Suspense>
  }
  const target = container()
  const root = createRoot(target)
  onTestFinished(() => root.unmount())
  flushSync(() => root.render(<App />))
  await agent.waitForTool('go')
  return { target, show, reset: () => flushSync(() => setPage(<Marker />)) }
}

test.for([
  ['at once, and suspends', (to, show) => show(<Loaded data={loading(to)} />)],
  ['after an await', (to, show) => pause(1).then(() => show(to))],
  [
    'after an await, and suspends',
    (to, show) => pause(1).then(() => show(<Loaded data={loading(to)} />)),
  ],
  ['in an effect of the next page', (to, show) => show(<Redirect show={show} to={to} />)],
])('an answer waits for a transition that starts %s', async ([, navigate]) => {
  const { target, reset } = await renderApp(navigate)
  const seen = []
  for (const to of PAGES) {
    reset()
    await agent.callTool('go', { to })
    seen.push(target.textContent)
  }
  expect(seen).toEqual(PAGES)
})

test('an async call also waits for a transition that was under way', async () => {
  const data = deferred()
  const { target, show } = await renderApp(async () => void pause().then(() => data.resolve('end')))
  show(<Loaded data={data.promise} />)
  await drainQueues()
  await agent.callTool('go')
  expect(target.textContent).toBe('end')
})
