// Runs the first two blocks of docs/assistant.md: one in a real page, and one on a real server.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import * as entry from '@webmcp/core/ai'
import * as ai from 'ai'
import { transform } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { codeBlocks } from '../../support/markdown.js'
import { scriptedModel } from '../../support/model.js'
import { useBrowser } from '../../support/pages.js'
import { bundle, PAGE, serveApp } from '../../support/site.js'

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

const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

test.each([
  ['with WebMCP', useBrowser()],
  ['without WebMCP', openWithoutWebMCP],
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

test("a client follows a polyfill that comes late, and sees another script's tool on it", async () => {
  const { url } = await serveApp(`
    import { installWebMCP } from '@w3c/webmcp-polyfill'
    import { createTool } from '@webmcp/core'
    import { createClient } from '@webmcp/core/client'
    import { createAgent } from '@webmcp/testing'
    const client = createClient()
    client.subscribe((tools) => (window.tools = tools))
    createTool({ name: 'ours', description: 'Ours.', resultFormat: 'json', execute: () => 1 })
    Object.assign(window, { client, createAgent, installWebMCP })`)
  const { page } = await openWithoutWebMCP(url)
  const ours = { name: 'ours', description: 'Ours.' }
  const theirs = { name: 'theirs', description: 'Theirs.', outputSchema: { type: 'object' } }
  await expect.poll(() => page.evaluate('window.tools')).toEqual([ours])

  await page.evaluate((tool) => {
    window.installWebMCP()
    return document.modelContext.registerTool({ ...tool, execute: () => ({ n: 2 }) })
  }, theirs)
  await expect.poll(() => page.evaluate('window.tools')).toEqual([ours, theirs])
  const answers = 'Promise.all(tools.map((tool) => client.callTool(tool)))'
  expect(await page.evaluate(answers)).toEqual([1, { n: 2 }])
  expect(await page.evaluate(`createAgent().waitForTool('theirs')`)).toEqual(theirs)
})
