// Runs the first two blocks of docs/assistant.md: one in a real page, and one on a real server.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import * as entry from '@webmcp/core/ai'
import * as ai from 'ai'
import { transform } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { codeBlocks } from '../support/markdown.js'
import { scriptedModel } from '../support/model.js'
import { useBrowser } from '../support/pages.js'
import { bundle, PAGE } from '../support/site.js'

const [inPage, onServer] = codeBlocks('docs/assistant.md').map((block) => block.value)

const APP = `${inPage}
  import { createTool, waitForToolsUntil } from '@webmcp/core'
  import { AbstractChat } from 'ai'

  const show = (text) => void (document.body.textContent = text)
  const loadOrder = async (id) => {
    await new Promise((resolve) => setTimeout(resolve, 200))
    createTool({ name: 'ship', description: 'Ships it.', execute: () => show('Shipped ' + id) })
  }
  const list = createTool({
    name: 'open_order',
    description: 'Opens an order.',
    inputSchema: { type: 'object', properties: { id: { type: 'integer' } }, required: ['id'] },
    execute({ id }) {
      list.stop()
      waitForToolsUntil(loadOrder(id))
      return 'Opened'
    },
  })

  const state = {
    messages: [],
    pushMessage: (message) => state.messages.push(message),
    replaceMessage: (index, message) => (state.messages[index] = message),
    snapshot: (value) => structuredClone(value),
  }
  window.chat = new AbstractChat({ ...chatOptions, state })`

async function loadRoute(model) {
  const { code } = await transform(onServer, { loader: 'ts', format: 'cjs' })
  const module = {}
  const require = (name) => ({ ai, '@webmcp/core/ai': entry })[name]
  new Function('module', 'require', 'model', code)(module, require, model)
  return module.exports.POST
}

async function serveChat(model) {
  const POST = await loadRoute(model)
  const page = `${PAGE}<script type="module" src="/main.js"></script>`
  const files = { '/': page, ...(await bundle(APP)) }
  const server = createServer(async (request, response) => {
    const { url, method } = request
    if (method === 'GET') {
      response.setHeader('Content-Type', url === '/' ? 'text/html' : 'text/javascript')
      return response.end(files[url])
    }
    const body = await buffer(request)
    const reply = await POST(new Request(`http://localhost${url}`, { method, body }))
    response.writeHead(reply.status, Object.fromEntries(reply.headers))
    for await (const chunk of reply.body) response.write(chunk)
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `http://localhost:${server.address().port}`
}

test.each([
  ['with WebMCP', useBrowser()],
  ['without WebMCP', useBrowser({ hasWebMCP: false })],
])('%s, a model on the server works through two screens', async (_, open) => {
  const { model, seen } = scriptedModel([['open_order']], [['open_order', { id: 7 }]], [['ship']])
  const { page } = await open(await serveChat(model))
  await page.evaluate(() => window.chat.sendMessage({ text: 'Ship order 7' }))

  expect(await page.textContent('body')).toBe('Shipped 7')
  expect(seen.map(({ names, outputs }) => [names, outputs])).toEqual([
    [['open_order'], []],
    [['open_order'], [{ type: 'error-text', value: expect.stringContaining('required') }]],
    [['ship'], [{ type: 'text', value: 'Opened' }]],
    [['ship'], [{ type: 'text', value: 'Done.' }]],
  ])
  expect(await page.evaluate(() => window.chat.lastMessage.parts.at(-1).text)).toBe('Finished')
})
