import { ENTRIES } from '#support/entries.js'
import { agent, callForText, pause, success, useAgent } from '#support/host.js'
import { unloadLazyEntries } from '#support/lazy.js'
import { createTool, followRequests } from '@webmcp/core'
import { followRequests as followLazily } from '@webmcp/core/lazy'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { heldReply } from './support.js'

useAgent()

const send = (url, method = 'POST') => void fetch(url, { method }).catch(() => {})

function offer(execute, options) {
  const tool = createTool({ name: 'act', description: 'Acts.', execute, ...options })
  onTestFinished(tool.stop)
}

test.each(ENTRIES)('$name: the answer waits until the page shows a reply', async (entry) => {
  onTestFinished(followRequests())
  const view = await entry.mount(({ setCount }) => ({
    name: 'act',
    description: 'Acts.',
    execute() {
      setTimeout(async () => {
        await fetch('/reply/save?wait=30', { method: 'POST' })
        setCount(await (await fetch('/reply/count?wait=30&body=42')).json())
      })
      return 'Sent.'
    },
  }))
  expect(await agent.callTool('act')).toEqual(success('Sent.'))
  expect(view.shown()).toBe('42')
})

describe.each([
  ['main', followRequests],
  ['lazy', (options) => (unloadLazyEntries(), followLazily(options))],
])('%s', (_, follow) => {
  test('tells once of the requests that failed', async () => {
    onTestFinished(follow())
    onTestFinished(follow())
    offer(() => {
      send('/reply/users?status=500&token=secret')
      send('/reply/list', 'GET')
    })
    expect(await callForText('act')).toBe(
      'Failed during this call: POST /reply/users (500). The change may have been saved.',
    )
  })

  test('leaves out what is ignored, and stops', async () => {
    const stop = follow({ ignore: (url) => url.searchParams.has('quiet') })
    const held = heldReply('events', 'headers')
    offer(({ query }) => (send(`${held.url}${query}`), 'Done.'))
    expect(await callForText('act', { query: 'quiet' })).toBe('Done.')
    stop()
    expect(await callForText('act', { query: '' })).toBe('Done.')
  })
})

test('a retry that succeeded is told beside the failure, also in a JSON result', async () => {
  onTestFinished(followRequests())
  async function execute() {
    await fetch('/reply/list?status=503')
    return (await fetch('/reply/list')).json()
  }
  offer(execute, { resultFormat: 'json' })
  expect(await agent.callTool('act')).toEqual({
    ok: true,
    _notes: [
      'Failed during this call: GET /reply/list (503). Succeeded after that: GET /reply/list (200).',
    ],
  })
})

test('a request that outlasts the time limit is told, and delays no later call', async () => {
  onTestFinished(followRequests())
  const held = heldReply('save', 'headers')
  offer(({ isSent }) => void (isSent || send(held.url)))
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true })
  const answer = callForText('act', {})
  await held.arrived()
  vi.advanceTimersByTime(10_000)
  expect(await answer).toContain('Still under way: POST /reply/save (no reply yet).')
  vi.useRealTimers()
  expect(await callForText('act', { isSent: true })).toBe('')
})

test('a mistake in `ignore` does not break the page’s request', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(followRequests({ ignore: (url) => url.startsWith('/') }))
  offer(() => pause(1).then(() => fetch('/reply/list?body=42')))
  expect(await callForText('act')).toContain('42')
  expect(logged).toHaveBeenCalledWith(expect.any(TypeError))
})
