// Hosts and headers that need a page of their own.
import { expect, test } from 'vitest'
import { useBrowser } from '../../support/pages.js'
import { serveApp } from '../../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const APP = `
  import { createTool } from '@webmcp/core'
  import { createClient } from '@webmcp/core/client'
  import { createAgent } from '@webmcp/testing'
  import { installWebMCP } from '@w3c/webmcp-polyfill'
  const offer = (options) => createTool({ name: 'tool', description: 'A tool.', execute: () => 'done', ...options })
  Object.assign(window, { offer, createAgent, createClient, installWebMCP })`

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

test("on the polyfill, the client gives what another script's tool returned", async () => {
  const { page } = await openWithoutWebMCP((await serveApp(APP)).url)
  const results = ['ok', '"quoted"', '{"a":1}', 7, { a: 1 }]
  const answers = await page.evaluate(async (all) => {
    window.installWebMCP()
    const tool = { name: 'echo', description: 'Echoes.', execute: ({ value }) => value }
    await document.modelContext.registerTool(tool)
    return Promise.all(all.map((value) => window.createClient().callTool('echo', { value })))
  }, results)
  expect(answers).toEqual(results)
})

test('a document that is no longer active is not asked again', async () => {
  const { page } = await openWithoutWebMCP((await serveApp(APP, { body: '<iframe></iframe>' })).url)
  const seen = await page.evaluate(async () => {
    const frame = document.querySelector('iframe')
    const host = new EventTarget()
    let attempts = 0
    host.registerTool = () => {
      attempts++
      throw new DOMException('The document is not active.', 'InvalidStateError')
    }
    const inactive = Object.assign(frame.contentDocument, { modelContext: host })
    frame.remove()
    const tool = window.offer({ document: inactive })
    host.dispatchEvent(new Event('toolchange'))
    return [attempts, tool.getSnapshot().error.message]
  })
  expect(seen).toEqual([1, 'The document is not active.'])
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
