// How the built packages load in a page.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT, useBrowser } from '../../support/pages.js'
import { bundle, drainRequests, PAGE, serve, serveApp } from '../../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

const APP = `
  import { createTool } from '@webmcp/core'
  window.runs = 0
  window.tool = createTool({
    name: 'order',
    description: 'Orders.',
    inputSchema: { type: 'object', properties: { quantity: { type: 'integer' } }, required: ['quantity'] },
    execute: () => ++window.runs,
  })`

const textOf = (answer) => answer.content[0].text

function scriptsIn(folder, prefix) {
  const names = readdirSync(ROOT + folder, { recursive: true }).filter((name) =>
    name.endsWith('.js'),
  )
  return Object.fromEntries(
    names.map((name) => [`${prefix}/${name}`, readFileSync(`${ROOT}${folder}/${name}`)]),
  )
}

test('the packages work in a plain module script, with no bundler and no process', async () => {
  const imports = {
    '@webmcp/core': '/core/index.js',
    '@webmcp/core/inspect': '/core/client/inspect.js',
    '@webmcp/devtools': '/devtools/index.js',
    '@cfworker/json-schema': '/validator/index.js',
  }
  const { url } = await serve({
    '/': `${PAGE}<script type="importmap">${JSON.stringify({ imports })}</script>
      <form><input name="text"></form>
      <script type="module">${APP}
        import { createFormTool } from '@webmcp/core'
        import { mountInspector } from '@webmcp/devtools'
        createFormTool(document.forms[0], { name: 'send', description: 'Sends.', autoSubmit: true, execute: () => 'sent' })
        mountInspector()
      </script>`,
    ...scriptsIn('packages/core/dist', '/core'),
    ...scriptsIn('packages/devtools/dist', '/devtools'),
    ...scriptsIn('packages/core/node_modules/@cfworker/json-schema/dist/esm', '/validator'),
  })
  const { agent } = await open(url)
  await agent.waitForTool('send')
  expect(textOf(await agent.callTool('order', {}))).toMatch('quantity: required')
  expect(textOf(await agent.callTool('send', { text: 'hi' }))).toBe('sent')
})

test("validation and the inspector work under script-src 'self' and style-src 'self'", async () => {
  const headers = { 'Content-Security-Policy': "script-src 'self'; style-src 'self'" }
  const { url } = await serveApp(
    `${APP}; import { mountInspector } from '@webmcp/devtools'; mountInspector()`,
    { headers },
  )
  const { agent, page } = await open(url)
  await agent.waitForTool('order')
  expect(textOf(await agent.callTool('order', { quantity: 'x' }))).toMatch(/quantity.*integer/)
  expect(textOf(await agent.callTool('order', { quantity: 1 }))).toBe('1')
  expect(await page.locator('aside').evaluate((panel) => getComputedStyle(panel).position)).toBe(
    'fixed',
  )
})

test('a visitor without WebMCP downloads the validator only for a local call', async () => {
  const { url, requests } = await serveApp(APP)
  const { page } = await openWithoutWebMCP(url)
  await drainRequests(page)
  expect(requests).not.toContain('/json-schema.js')
  expect(textOf(await page.evaluate(() => window.tool.call({})))).toMatch('quantity: required')
  expect(requests).toContain('/json-schema.js')
})

const stateOf = (page) =>
  page.evaluate(() => {
    const { status, isRegistered, error } = window.tool.getSnapshot()
    return { status, isRegistered, error: error?.message }
  })

/** Opens an app whose chunk is missing. `restore` puts the chunk back. */
async function openWithoutChunk(code) {
  const { url, files } = await serveApp(code)
  const chunk = files['/json-schema.js']
  delete files['/json-schema.js']
  const opened = await open(url)
  await opened.agent.waitForTool('order')
  return { ...opened, restore: () => (files['/json-schema.js'] = chunk) }
}

function expectOnlyMissingFiles(complaints) {
  expect(new Set(complaints.splice(0).map((text) => /404/.test(text)))).toEqual(new Set([true]))
}

test('a listed tool fetches its validator unasked, and so outlives a deploy', async () => {
  const { url, files, requests } = await serveApp(APP)
  const { agent } = await open(url)
  await expect.poll(() => requests).toContain('/json-schema.js')
  delete files['/json-schema.js']
  await agent.waitForTool('order')
  expect(textOf(await agent.callTool('order', { quantity: '1' }))).toBe('1')
  expect(requests.filter((path) => path.endsWith('.js')).at(-1)).toBe('/json-schema.js')
})

test.each([
  ['no schema', APP.replace(/inputSchema: .*/, '')],
  ['validate: false', APP.replace('execute:', 'validate: false, execute:')],
])('a tool with %s never fetches the validator', async (_, code) => {
  const { url, requests } = await serveApp(code)
  const { agent } = await open(url)
  await agent.waitForTool('order')
  expect(textOf(await agent.callTool('order', {}))).toBe('1')
  expect(requests).not.toContain('/json-schema.js')
})

test('if the validator cannot load, the call fails and does not run unchecked', async () => {
  const { agent, page, complaints } = await openWithoutChunk(APP)
  await expect
    .poll(() => stateOf(page))
    .toEqual({
      status: 'error',
      isRegistered: true,
      error: expect.stringMatching('failed to load'),
    })
  const answer = await agent.callTool('order', { quantity: 1 })
  expect([answer.isError, textOf(answer)]).toEqual([
    true,
    expect.stringMatching('did not run: its validator failed to load'),
  ])
  expect(await page.evaluate(() => window.runs)).toBe(0)
  expectOnlyMissingFiles(complaints)
})

test('a validator that comes back mends the tool, but Chromium 150 never asks again', async () => {
  const { agent, page, complaints, restore } = await openWithoutChunk(APP)
  await expect.poll(() => stateOf(page)).toMatchObject({ status: 'error' })
  restore()
  const isOld = page.context().browser().version().startsWith('150.')
  const answer = await agent.callTool('order', { quantity: 1 })
  expect(textOf(answer)).toMatch(isOld ? 'reload the page' : /^1$/)
  expect(await stateOf(page)).toMatchObject({ status: isOld ? 'error' : 'registered' })
  expectOnlyMissingFiles(complaints)
})

test('a Zod tool answers without the chunk, and only repairs nothing', async () => {
  const { agent, page, complaints } = await openWithoutChunk(
    `import { z } from 'zod'; ${APP.replace(/inputSchema: .*/, 'inputSchema: z.object({ quantity: z.int() }),')}`,
  )
  expect(textOf(await agent.callTool('order', { quantity: 1 }))).toBe('1')
  expect(textOf(await agent.callTool('order', { quantity: '1' }))).toMatch(
    /^Invalid quantity: expected number/,
  )
  expect(await stateOf(page)).toEqual({ status: 'registered', isRegistered: true })
  expectOnlyMissingFiles(complaints)
})

test('a validator that stalls keeps no call waiting past its deadline', async () => {
  const schema = 'inputSchema: z.object({ quantity: z.int() }),'
  const { url } = await serveApp(
    `import { z } from 'zod'; ${APP.replace(/inputSchema: .*/, schema)}`,
  )
  const { agent, page } = await open('about:blank')
  await page.route('**/json-schema.js', () => {})
  await page.clock.install()
  await page.goto(url)
  await agent.waitForTool('order')
  const answers = [{ quantity: 'x' }, { quantity: 1 }].map((args) => agent.callTool('order', args))
  await page.clock.fastForward(5000)
  expect((await Promise.all(answers)).map(textOf)).toEqual([expect.stringMatching(/^Invalid/), '1'])
})

test('with the validator imported, a page fetches nothing once it has started', async () => {
  const { url, files } = await serveApp(
    `import '@webmcp/core/validator'; ${APP}`.replace(
      'window.tool =',
      'window.start = () => window.tool =',
    ),
  )
  const { agent, page } = await open(url)
  for (const path of Object.keys(files)) delete files[path]
  await page.evaluate(() => void window.start())
  await agent.waitForTool('order')
  expect(textOf(await agent.callTool('order', { quantity: '1' }))).toBe('1')
})

const FORM_APP = `
  import { createFormTool } from '@webmcp/core'
  window.sent = []
  createFormTool(document.forms[0], {
    name: 'send',
    description: 'Sends.',
    autoSubmit: true,
    execute: (data) => window.sent.push(data.get('text')),
  })`

const serveForm = () =>
  serveApp(FORM_APP, { body: '<form><input name="text"><button>Send</button></form>' })

test('a form fetches the code that fills it unasked, but only where there is a host', async () => {
  const { url, requests } = await serveForm()
  const { page } = await openWithoutWebMCP(url)
  await page.click('button')
  await drainRequests(page)
  expect(await page.evaluate(() => window.sent)).toEqual([''])
  expect(requests).not.toContain('/agent-chunk.js')
  await open(url)
  await expect.poll(() => requests).toContain('/agent-chunk.js')
})

test('if that code cannot load, a call says so, and a person can still submit', async () => {
  const { url, files } = await serveForm()
  delete files['/agent-chunk.js']
  const { agent, page, complaints } = await open(url)
  await agent.waitForTool('send')
  const answer = await agent.callTool('send', { text: 'hi' })
  expect(textOf(answer)).toMatch('did not run: its code failed to load')
  await page.click('button')
  expect(await page.evaluate(() => window.sent)).toEqual([''])
  expectOnlyMissingFiles(complaints)
})

test('if the code for page blocks cannot load, an answer points to read_page', async () => {
  const { url, files } = await serveApp(
    `${APP}; import { describePage } from '@webmcp/core'; describePage()`,
  )
  delete files['/page-changes.js']
  const { agent, complaints } = await open(url)
  await agent.waitForTool('order')
  const { content } = await agent.callTool('order', { quantity: 1 })
  expect(content.map(({ text }) => text)).toEqual(['1', '{"page":{"note":"Call read_page."}}'])
  expect(JSON.parse(textOf(await agent.callTool('read_page', {})))).toEqual({ url: '/' })
  expectOnlyMissingFiles(complaints)
})

test('development advice is absent from production bundles', async () => {
  const code = `export * from '@webmcp/core'`
  const ADVICE =
    /Chrome recommends|keeps re-registering|distinct name|React action|Permissions-Policy/g
  const adviceIn = async (mode) =>
    new Set(
      Object.values(await bundle(code, mode))
        .join()
        .match(ADVICE),
    )
  expect([(await adviceIn('development')).size, (await adviceIn('production')).size]).toEqual([
    5, 0,
  ])
})

test('an app that uses neither forms nor the inspector ships neither', async () => {
  const unused = `import { mountInspector } from '@webmcp/devtools'; import { createFormTool } from '@webmcp/core';`
  const shipped = async (code) => Object.values(await bundle(code)).join()
  expect(await shipped(`${unused} mountInspector(); createFormTool()`)).toMatch(
    /toolname.*webmcp-inspector|webmcp-inspector.*toolname/s,
  )
  expect(await shipped(unused + APP)).not.toMatch(/toolname|webmcp-inspector/)
})
