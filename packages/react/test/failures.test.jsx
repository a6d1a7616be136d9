// A render that fails during a call, and local calls that set state in a transition.
import { silenceErrors } from '#support/calls.js'
import { agent, callForText, container, useAgent } from '#support/host.js'
import { useWebMCP } from '@webmcp/react'
import { Component, startTransition, StrictMode, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

const PAGE_FAILED = /^The tool may have run.*the page failed.*done$/

async function render(content) {
  const target = container()
  const root = createRoot(target)
  onTestFinished(() => root.unmount())
  flushSync(() => root.render(<StrictMode>{content}</StrictMode>))
  await agent.waitForTool('tool')
  return target
}

function Tool({ name = 'tool', act }) {
  useWebMCP({ name, description: 'A tool.', execute: async () => (await act(), 'done') })
}

class Boundary extends Component {
  state = {}
  static getDerivedStateFromError = (error) => error.state ?? { error }
  render() {
    const reset = () => this.setState({ error: undefined, redirect: undefined })
    const hasCaught = this.state.error ?? this.state.redirect
    return hasCaught ? <Tool name="reset" act={reset} /> : this.props.children
  }
}

function fail(more) {
  throw Object.assign(new Error('Broken.'), more)
}

function Page({ act, state }) {
  const [isBroken, set] = useState(false)
  if (isBroken) fail({ state })
  return <Tool act={() => act(set)} />
}

test.for([
  ['a state updater', (set) => set(fail)],
  ['the render', (set) => set(true)],
  ['a transition', (set) => startTransition(() => set(true))],
  ['a render after an await', (set) => agent.listTools().then(() => set(true))],
])('%s throws into a boundary', async ([, act]) => {
  silenceErrors()
  await render(
    <Boundary>
      <Page act={act} />
    </Boundary>,
  )
  for (let round = 0; round < 2; round++) {
    expect(await callForText('tool')).toMatch(PAGE_FAILED)
    expect(await callForText('reset')).toBe('done')
  }
})

test('a redirect that is thrown is no failure', async () => {
  silenceErrors()
  await render(
    <Boundary>
      <Page act={(set) => set(true)} state={{ redirect: '/' }} />
    </Boundary>,
  )
  expect(await callForText('tool')).toBe('done')
})

test('twenty awaited local calls that set state in a transition are all kept', async () => {
  const calls = []
  function List() {
    const [items, setItems] = useState([])
    const execute = () => startTransition(() => setItems([...items, 1]))
    const { call } = useWebMCP({ name: 'tool', description: 'Adds.', execute })
    useEffect(() => void calls.push(call), [call])
    return items.length
  }
  const target = await render(<List />)
  for (let count = 0; count < 20; count++) await calls[0]()
  await expect.poll(() => target.textContent).toBe('20')
})
