// Hosts and headers that need a page of their own.
import { expect, test } from 'vitest'
import { useBrowser } from '../support/pages.js'
import { serveApp } from '../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const APP = `
  import { createTool } from '@webmcp/core'
  import { createAgent } from '@webmcp/testing'
  import { installWebMCP } from '@w3c/webmcp-polyfill'
  const offer = (options) => createTool({ name: 'tool', description: 'A tool.', execute: () => 'done', ...options })
  Object.assign(window, { offer, createAgent, installWebMCP })`

const text = (value) => ({ content: [{ type: 'text', text: value }] })

test('on the polyfill, loaded late, tools validate, change hands and answer as they leave', async () => {
  const { page } = await openWithoutWebMCP((await serveApp(APP)).url)
  const seen = await page.evaluate(async () => {
    const first = window.offer({ inputSchema: { type: 'object', required: ['id'] } })
    const before = first.getSnapshot().isSupported
    window.installWebMCP()
    const agent = window.createAgent()
    await agent.waitForTool('tool')
    const refused = await agent.callTool('tool')

    const dialog = window.offer({ execute: () => (dialog.stop(), 'closed') })
    const borrowed = await agent.callTool('tool')
    await agent.waitForTool('tool')
    const returned = await agent.callTool('tool', { id: 1 })
    first.stop()
    return { before, refused, borrowed, returned, left: await agent.listTools() }
  })
  expect(seen).toEqual({
    before: false,
    refused: { ...text('Invalid id: required'), isError: true },
    borrowed: text('closed'),
    returned: text('done'),
    left: [],
  })
})

test('on the polyfill, a cancellation aborts the signal', async () => {
  const { page } = await openWithoutWebMCP((await serveApp(APP)).url)
  const isAborted = page.evaluate(async () => {
    window.installWebMCP()
    const agent = window.createAgent()
    const cancel = new AbortController()
    return new Promise((resolve) => {
      window.offer({
        execute: (_, { signal }) =>
          new Promise(() => {
            signal.addEventListener('abort', () => resolve(signal.aborted))
            cancel.abort()
          }),
      })
      agent
        .waitForTool('tool')
        .then(() => agent.callTool('tool', {}, cancel))
        .catch(() => {})
    })
  })
  expect(await isAborted).toBe(true)
})

test('Origin-Agent-Cluster: ?0 is accepted by 150, and an error on 156', async () => {
  const { url } = await serveApp(`${APP}; window.tool = offer()`, {
    headers: { 'Origin-Agent-Cluster': '?0' },
  })
  const { page } = await open(url)
  const isOld = parseInt(page.context().browser().version()) < 153
  const state = () =>
    page.evaluate(() => {
      const { status, error } = window.tool.getSnapshot()
      return [status, error?.name]
    })
  await expect.poll(state).toEqual(isOld ? ['registered', undefined] : ['error', 'SecurityError'])
})
