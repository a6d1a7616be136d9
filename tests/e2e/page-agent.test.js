// createPageAgent of @webmcp/testing, against pages that use no SDK.
import { createPageAgent } from '@webmcp/testing'
import { expect, test } from 'vitest'
import { useBrowser } from '../support/pages.js'
import { PAGE, serve } from '../support/site.js'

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
