import {
  agent,
  callForText,
  container,
  deferred,
  drainQueues,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { useWebMCP } from '@webmcp/react'
import { startTransition, StrictMode, Suspense, useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { createRoot, hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { act, Activity, isReact18, use } from './versions.js'

useAgent()

const BASE = { name: 'tool', description: 'A tool.', execute: () => 'done' }

function Tool({ children, ...options }) {
  useWebMCP({ ...BASE, ...options })
  return children
}

const Wait = ({ on }) => use(on)

function render(element) {
  const target = container()
  const root = createRoot(target)
  onTestFinished(() => root.unmount())
  const rerender = (next) => flushSync(() => root.render(next))
  rerender(element)
  return { root, rerender, target }
}

test.runIf(Activity)(
  'a page hidden by Activity offers no tools, nor does a child that mounts in it',
  async () => {
    const page = (mode, child) => (
      <StrictMode>
        <Activity mode={mode}>
          <Tool name="page">{child}</Tool>
        </Activity>
      </StrictMode>
    )
    const { rerender } = render(page('visible'))
    expect(await toolNames()).toEqual(['page'])
    rerender(page('hidden'))
    expect(await toolNames()).toEqual([])
    rerender(page('hidden', <Tool name="child" />))
    await drainQueues()
    expect(await toolNames()).toEqual([])
    rerender(page('visible', <Tool name="child" />))
    expect(await toolNames()).toEqual(['child', 'page'])
  },
)

test.runIf(Activity)(
  'a page that returns from Activity offers its newest options at once',
  async () => {
    const page = (mode, name) => (
      <Activity mode={mode}>
        <Tool name={name} />
      </Activity>
    )
    const { rerender } = render(page('visible', 'old'))
    rerender(page('hidden', 'old'))
    const registerTool = spyOnRegistrations()
    rerender(page('visible', 'new'))
    expect(registerTool.mock.calls.map(([tool]) => tool.name)).toEqual(['new'])
  },
)

test('a tool behind a Suspense fallback is not offered, and returns with its page', async () => {
  const page = (data) => (
    <Suspense fallback="Loading">
      <Tool />
      {data && <Wait on={data} />}
    </Suspense>
  )
  const [first, second] = [deferred(), deferred()]
  const { rerender } = render(page(first.promise))
  await drainQueues()
  expect(await toolNames()).toEqual([])
  first.resolve()
  await expect.poll(toolNames).toEqual(['tool'])
  rerender(page(second.promise))
  expect(await toolNames()).toEqual([])
  second.resolve()
  await expect.poll(toolNames).toEqual(['tool'])
})

// React 18 renders all transitions together, so there the answer waits for this one.
test.skipIf(isReact18)('a transition that has not committed does not reach the agent', async () => {
  const data = deferred()
  const page = (label, child) => (
    <Suspense>
      <Tool description={label} execute={() => label} />
      {child}
    </Suspense>
  )
  const { root } = render(page('old'))
  startTransition(() => root.render(page('new', <Wait on={data.promise} />)))
  await drainQueues()
  expect(await agent.listTools()).toMatchObject([{ description: 'old' }])
  expect(await callForText('tool')).toBe('old')
  data.resolve()
  await expect.poll(agent.listTools).toMatchObject([{ description: 'new' }])
  expect(await callForText('tool')).toBe('new')
})

// React 18 shows a fallback only after a timer.
test.skipIf(isReact18)(
  'a call that suspends its own component is answered without a timer',
  async () => {
    function Page() {
      const [data, setData] = useState()
      useWebMCP({ ...BASE, execute: () => (setData(new Promise(() => {})), 'loading') })
      return data ? use(data) : 'Ready'
    }
    const { target } = render(
      <Suspense fallback="Loading">
        <Page />
      </Suspense>,
    )
    await agent.waitForTool('tool')
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    expect(await callForText('tool')).toBe('loading')
    expect(target.textContent).toBe('Loading')
  },
)

test("a call that changes only a parent's state has reached the page when it answers", async () => {
  function Parent() {
    const [count, setCount] = useState(0)
    const [child] = useState(<Tool execute={() => setCount((before) => before + 1)} />)
    return (
      <>
        {count}
        {child}
      </>
    )
  }
  const { target } = render(<Parent />)
  await agent.callTool('tool')
  expect(target.textContent).toBe('1')
})

test('a component that reads no state renders once at mount, and once for a call beside its own updates', async () => {
  const onRender = vi.fn()
  function Page() {
    const [count, setCount] = useState(0)
    useWebMCP({ ...BASE, execute: ({ bump }) => bump && setCount(count + 1) })
    onRender()
  }
  render(<Page />)
  await agent.waitForTool('tool')
  await drainQueues()
  expect(onRender).toHaveBeenCalledOnce()
  for (const bump of [false, true]) {
    onRender.mockClear()
    await agent.callTool('tool', { bump })
    await drainQueues()
    expect(onRender.mock.calls.length).toBeLessThanOrEqual(bump ? 2 : 1)
  }
})

test('state that is first read late is current, and followed from then on', async () => {
  const Page = ({ isShown, enabled = true }) => {
    const tool = useWebMCP({ ...BASE, enabled })
    return isShown && tool.status
  }
  const { rerender, target } = render(<Page />)
  await drainQueues()
  rerender(<Page isShown />)
  expect(target.textContent).toBe('registered')
  rerender(<Page isShown enabled={false} />)
  await expect.poll(() => target.textContent).toBe('idle')
})

test('call keeps its identity, and works in an effect and inside act', async () => {
  const calls = new Set()
  const answered = deferred()
  function Page() {
    const { call } = useWebMCP({ ...BASE, resultFormat: 'json' })
    useEffect(() => void calls.add(call), [call])
    useEffect(() => answered.resolve(call()), [call])
  }
  render(<Page />).rerender(<Page again />)
  expect(await answered.promise).toBe('done')
  expect(calls.size).toBe(1)

  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)
  const answer = await act(() => [...calls][0]())
  vi.unstubAllGlobals()
  expect(answer).toBe('done')
})

test.each([false, true])(
  'hydration matches where a page renders isSupported (in Suspense: %s)',
  async (isLate) => {
    const State = () => <p>{String(useWebMCP(BASE).isSupported)}</p>
    const page = isLate ? (
      <Suspense>
        <State />
      </Suspense>
    ) : (
      <State />
    )
    const target = container()
    target.innerHTML = renderToString(page)
    expect([target.textContent, await toolNames()]).toEqual(['false', []])

    const onRecoverableError = vi.fn()
    const root = hydrateRoot(target, page, { onRecoverableError })
    onTestFinished(() => root.unmount())
    await expect.poll(() => target.textContent).toBe('true')
    expect(onRecoverableError).not.toHaveBeenCalled()
  },
)

test('`enabled: undefined` disables, unlike an absent `enabled`', async () => {
  render([<Tool key="a" name="admin" enabled={undefined} />, <Tool key="b" name="plain" />])
  expect(await toolNames()).toEqual(['plain'])
})
