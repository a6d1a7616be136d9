// createPageAgent of @webmcp/testing, against pages that use no SDK.
import { EventEmitter } from 'node:events'
import { createPageAgent } from '@webmcp/testing'
import { chromium } from 'playwright'
import { expect, onTestFinished, test } from 'vitest'
import { findChromium, WEBMCP_FLAG } from '../../../scripts/chromium.js'
import { useBrowser } from '../../support/pages.js'
import { PAGE, serve } from '../../support/site.js'

const open = useBrowser()

const pageWith = (tools) => `${PAGE}<script>
  for (const tool of ${tools}) document.modelContext.registerTool({ description: 'A tool.', ...tool })
</script>`

async function openSite() {
  const { url } = await serve({
    '/': pageWith(`[
      { name: 'add', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true }, execute: ({ a, b }) => ({ sum: a + b }) },
      { name: 'hang', execute: (_, context) => new Promise(() => (window.context = context ?? {})) },
    ]`),
    '/next': pageWith(`[{ name: 'next', execute: () => 'text' }]`),
  })
  return { url, ...(await open(url)) }
}

test('lists and calls tools, and names those that exist', async () => {
  const { agent } = await openSite()
  expect(await agent.waitForTool('add')).toEqual({
    name: 'add',
    description: 'A tool.',
    inputSchema: { type: 'object' },
    annotations: expect.objectContaining({ readOnlyHint: true, untrustedContentHint: false }),
  })
  const sums = await Promise.all([1, 2, 3].map((a) => agent.callTool('add', { a, b: 10 })))
  expect(sums).toEqual([{ sum: 11 }, { sum: 12 }, { sum: 13 }])
  await expect(agent.callTool('nope')).rejects.toThrow('The tools are: add, hang.')
})

test('follows a navigation', async () => {
  const { agent, page, url, toolNames } = await openSite()
  await page.goto(`${url}/next`)
  await agent.waitForTool('next')
  expect([await toolNames(), await agent.callTool('next')]).toEqual([['next'], 'text'])
})

test('a cross-site frame has an agent of its own', async () => {
  const inner = await serve({ '/': pageWith(`[{ name: 'inner', execute: () => 'text' }]`) })
  const src = inner.url.replace('localhost', '127.0.0.1')
  const outer = await serve({ '/': `${PAGE}<iframe allow="tools" src="${src}"></iframe>` })
  const { page, toolNames } = await open(outer.url)
  const agent = await createPageAgent(page.frames()[1])
  await agent.waitForTool('inner')
  expect([await agent.callTool('inner'), await toolNames()]).toEqual(['text', []])
})

test('cancels a call', async () => {
  const { agent, page } = await openSite()
  await agent.waitForTool('hang')
  const controller = new AbortController()
  const answer = agent.callTool('hang', {}, controller).catch((reason) => reason)
  await page.waitForFunction('window.context')
  controller.abort('Enough')
  expect(await answer).toBe('Enough')
  await expect.poll(() => page.evaluate('window.context.signal?.aborted ?? true')).toBe(true)
})

test.each([
  ['the agent is uninstalled', ({ agent }) => agent.uninstall()],
  ['the page closes', ({ page }) => page.close()],
  ['the page navigates', ({ page, url }) => page.goto(`${url}/next`)],
])('a running call rejects when %s', async (_, end) => {
  const site = await openSite()
  await site.agent.waitForTool('hang')
  const answer = site.agent.callTool('hang').catch((reason) => reason)
  await site.page.waitForFunction('window.context')
  await end(site)
  expect(await answer).toBeInstanceOf(Error)
})

test('once the page has crashed, its call and each listing reject', async () => {
  const { agent, page } = await openSite()
  await agent.waitForTool('hang')
  const answer = agent.callTool('hang').catch((reason) => reason)
  await page.waitForFunction('window.context')
  const session = await page.context().newCDPSession(page)
  session.send('Page.crash').catch(() => {})

  expect((await answer).message).toBe('The page has crashed.')
  await expect(agent.listTools()).rejects.toThrow('The page has crashed.')
  await agent.uninstall()
})

// Chromium never replies to a call that it sends as the page leaves. That moment cannot be hit at will.
test.each([
  ['tool', {}],
  ['form', { backendNodeId: 1 }],
])('a call rejects if the page leaves before its %s has taken it', async (_, kind) => {
  const frame = { id: 'top' }
  const session = Object.assign(new EventEmitter(), {
    async send(method) {
      if (method !== 'WebMCP.invokeTool') return { frameTree: { frame } }
      setImmediate(() => session.emit('Page.frameNavigated', { frame, type: 'Navigation' }))
      return new Promise(() => {})
    },
  })
  const agent = await createPageAgent({ context: () => ({ newCDPSession: async () => session }) })
  session.emit('WebMCP.toolsAdded', { tools: [{ name: 'a', frameId: 'top', ...kind }] })
  await expect(agent.callTool('a')).rejects.toThrow('The page left during the call to "a".')
})

const FRAMED = {
  '/': `${pageWith(`[{ name: 'outer', execute: () => 'outer' }]`)}
    <iframe src="/inner"></iframe><iframe src="/deepest" allow="tools 'none'"></iframe>
    <script>onpageshow = (event) => (window.isRestored = event.persisted)</script>`,
  '/inner': `${pageWith(`[
    { name: 'inner', inputSchema: { type: 'object' }, annotations: { readOnlyHint: true }, execute: () => 'inner' },
  ]`)}<iframe src="/deepest"></iframe>`,
  '/deepest': `${PAGE}<form toolname="deepest" tooldescription="A form."><input name="a"></form>`,
  '/next': pageWith(`[{ name: 'next', execute: () => 'text' }]`),
}

const namesOf = async (agent) => (await agent.listTools()).map((tool) => tool.name)

test('attached after load, it lists the tools of same-origin frames, and follows them', async () => {
  const { page, agent: early, complaints } = await open((await serve(FRAMED)).url)
  await expect.poll(() => namesOf(early)).toEqual(['deepest', 'inner', 'outer'])
  const agent = await createPageAgent(page)
  expect(await namesOf(agent)).toEqual(['deepest', 'inner', 'outer'])
  expect(await agent.waitForTool('inner')).toEqual(await early.waitForTool('inner'))
  expect(await agent.callTool('inner')).toBe('inner')

  await page.frame({ url: /inner/ }).goto(new URL('/next', page.url()).href)
  await expect.poll(() => namesOf(agent)).toEqual(['next', 'outer'])
  // The frame that is denied by policy.
  complaints.length = 0
})

test('lists the tools again after a Back through the back/forward cache', async () => {
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    args: [WEBMCP_FLAG],
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  })
  onTestFinished(() => browser.close())
  const { url } = await serve(FRAMED)
  const page = await browser.newPage()
  const agent = await createPageAgent(page)
  await page.goto(url)
  await page.goto(`${url}/next`)
  await agent.waitForTool('next')

  await page.evaluate('history.back()')
  await expect.poll(() => namesOf(agent)).toEqual(['deepest', 'inner', 'outer'])
  expect([await agent.callTool('outer'), await agent.callTool('inner')]).toEqual(['outer', 'inner'])
  // Playwright's own `evaluate` does not follow a restored page.
  const session = await page.context().newCDPSession(page)
  const { result } = await session.send('Runtime.evaluate', { expression: 'isRestored' })
  expect(result.value).toBe(true)
})

// No Chromium here has these fields yet. The session imitates Playwright's protocol types.
test('uses toolId and lists outputSchema, where the protocol has them', async () => {
  const tool = { name: 'a', description: 'A tool.', outputSchema: { type: 'string' } }
  const registration = (toolId) => ({ tools: [{ ...tool, frameId: 'top', toolId }] })
  const session = Object.assign(new EventEmitter(), {
    async send(method, params) {
      if (method !== 'WebMCP.invokeTool') return { frameTree: { frame: { id: 'top' } } }
      const response = { invocationId: 'call', status: 'Completed', output: params }
      setImmediate(() => session.emit('WebMCP.toolResponded', response))
      return { invocationId: 'call' }
    },
  })
  const agent = await createPageAgent({ context: () => ({ newCDPSession: async () => session }) })
  session.emit('WebMCP.toolsAdded', registration('old'))
  session.emit('WebMCP.toolsAdded', registration('new'))
  session.emit('WebMCP.toolsRemoved', registration('old'))
  expect(await agent.listTools()).toEqual([tool])
  expect(await agent.callTool('a')).toEqual({ frameId: 'top', toolId: 'new', input: {} })
})

test('an answer is the same whatever its characters', async () => {
  const echo = pageWith(`[{ name: 'echo', execute: ({ value }) => value }]`)
  const { agent } = await open((await serve({ '/': echo })).url)
  await agent.waitForTool('echo')
  const values = ['plain', 'café', '2 × 3', '“café”', '😀'].flatMap((text) => [text, { text }])
  const answers = await Promise.all(values.map((value) => agent.callTool('echo', { value })))
  expect(answers).toEqual(values)
})
