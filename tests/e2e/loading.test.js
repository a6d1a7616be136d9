// How the built packages load in a page.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ROOT, useBrowser } from '../support/pages.js'
import { bundle, PAGE, serve, serveApp } from '../support/site.js'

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
  await page.waitForLoadState('networkidle')
  expect(requests).not.toContain('/json-schema.js')
  expect(textOf(await page.evaluate(() => window.tool.call({})))).toMatch('quantity: required')
  expect(requests).toContain('/json-schema.js')
})

test('if the validator cannot load, the call fails and does not run unchecked', async () => {
  const { url, files } = await serveApp(APP)
  delete files['/json-schema.js']
  const { agent, page, complaints } = await open(url)
  await agent.waitForTool('order')
  const answer = await agent.callTool('order', { quantity: 1 })
  expect([answer.isError, textOf(answer)]).toEqual([
    true,
    expect.stringMatching('did not run: its validator failed to load'),
  ])
  expect(await page.evaluate(() => window.runs)).toBe(0)
  expect(complaints.splice(0)).toEqual([expect.stringMatching('404')])
})

test('development advice is absent from production bundles', async () => {
  const code = `export * from '@webmcp/core'`
  const ADVICE =
    /Chrome recommends|keeps re-registering|distinct name|React action|resetOnSuccess in place|Permissions-Policy/g
  const adviceIn = async (mode) =>
    new Set(
      Object.values(await bundle(code, mode))
        .join()
        .match(ADVICE),
    )
  expect([(await adviceIn('development')).size, (await adviceIn('production')).size]).toEqual([
    6, 0,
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
