// A file of its own, since it starts on a page that has had no host, no client and no chunk.
import { textOf } from '#support/host.js'
import { replaceHost } from '#support/hostless.js'
import { offer, show } from '#support/screen.js'
import { createScope, followScreen } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import * as lazy from '@webmcp/core/lazy'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { followedScreen } from '../src/page/screen.js'
import { isOnOffer, startedTools } from '../src/page/tools.js'

beforeEach(() => void replaceHost())

const offered = () => [...startedTools()].filter(isOnOffer).map(({ options }) => options.name)

test('a followScreen that has yet to load withholds tools until its last caller stops', async () => {
  const [first, second] = [lazy.followScreen(), lazy.followScreen()]
  const scope = createScope({ modal: true })
  onTestFinished(scope.stop)
  offer('inside', { scope })
  offer('behind')
  await followedScreen().settle()
  first()
  first()
  expect(offered()).toEqual([])
  second()
  expect(offered()).toEqual(['inside'])
})

test('a followScreen that has yet to load is not reported as missing', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const warn = vi.spyOn(console, 'warn')
  onTestFinished(lazy.followScreen())
  const context = { name: 'order', description: 'The order.', value: 1, element: document.body }
  onTestFinished(lazy.createPageContext(context).stop)
  vi.advanceTimersByTime(1000)
  expect(warn).not.toHaveBeenCalled()
})

test('to stop a followScreen that has yet to load leaves that of a main entry on', () => {
  const host = { registerTool() {} }
  onTestFinished(followScreen())
  lazy.followScreen()()
  replaceHost(host)
  const { shown, hidden } = show('<p id="shown">One</p><p id="hidden" hidden>Two</p>')
  offer('shown', { element: shown })
  offer('hidden', { element: hidden })
  expect(offered()).toEqual(['shown'])
})

test("a call that waits for the chunk does not run on its scope's next record", async () => {
  const scope = lazy.createScope({ actsOn: lazy.pinned({ order: 1 }) })
  const execute = vi.fn(() => 'done')
  const tool = lazy.createTool({ name: 'ship', description: 'Ships.', scope, execute })
  onTestFinished(tool.stop)
  const early = tool.call()
  scope.update({ actsOn: lazy.pinned({ order: 2 }) })
  const late = tool.call()
  expect(textOf(await early)).toMatch('did not run')
  expect([textOf(await late), execute.mock.calls.length]).toEqual(['done', 1])
})

test('after followScreen, a call by name is for the page as it is at that moment', async () => {
  onTestFinished(followScreen())
  const { one, two } = show('<p id="one">One</p><p id="two" hidden>Two</p>')
  offer('read', { element: one, execute: () => 'one' })
  offer('read', { element: two, execute: () => 'two' })
  const { callTool } = createClient()
  expect(textOf(await callTool('read'))).toBe('one')
  one.hidden = true
  two.hidden = false
  expect(textOf(await callTool('read'))).toBe('two')

  const scope = createScope({ actsOn: 1 })
  offer('ship', { scope })
  const answer = callTool('ship')
  scope.update({ actsOn: 2 })
  expect(textOf(await answer)).toMatch('did not run')
})
