// The page of docs/javascript.md that has no bundler, on a server that only sends files.
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { codeBlocks } from '../../support/markdown.js'
import { ROOT, useBrowser } from '../../support/pages.js'
import { drainRequests, PAGE, serve } from '../../support/site.js'

const open = useBrowser()

const read = (path) => readFileSync(`${ROOT}packages/${path}`, 'utf8')
const [plainPage, withInspector] = codeBlocks('docs/javascript.md')
  .filter((block) => block.lang === 'html')
  .map((block) => block.value)
const bundled = { '/webmcp.js': read('core/dist/webmcp.js') }

test('one request brings a tool, a form and the JSON Schema validator', async () => {
  const { url, requests } = await serve({ '/': PAGE + plainPage, ...bundled })
  const { page, agent } = await open(url)
  await agent.waitForTool('set_title')

  await agent.callTool('set_title', { text: 'Hello' })
  expect(await agent.callTool('set_title', { text: true })).toMatchObject({ isError: true })
  expect(await page.title()).toBe('Hello')

  await page.addScriptTag({
    type: 'module',
    content: `
      import { createFormTool } from '/webmcp.js'
      document.body.innerHTML = '<form><input name="city"><button>Save</button></form>'
      const execute = (data) => data.get('city')
      createFormTool(document.forms[0], { name: 'save', description: 'Saves.', autoSubmit: true, execute })`,
  })
  await agent.waitForTool('save')
  expect(await agent.callTool('save', { city: 'Oslo' })).toEqual({
    content: [{ type: 'text', text: 'Oslo' }],
  })

  await drainRequests(page)
  expect(requests).toEqual(['/', '/webmcp.js'])
})

test('the inspector shares that copy of core, and so sees a tool that no host lists', async () => {
  const inspector = readdirSync(`${ROOT}packages/devtools/dist`).map((file) => [
    `/devtools/${file}`,
    read(`devtools/dist/${file}`),
  ])
  const disabledTool = `<script type="module">
    import { createTool } from '/webmcp.js'
    createTool({ name: 'not_yet', description: 'Is disabled.', enabled: false, execute() {} })
  </script>`
  const { url } = await serve({
    '/': PAGE + withInspector + disabledTool,
    ...bundled,
    ...Object.fromEntries(inspector),
  })
  const { page } = await open(url)
  await expect.poll(() => page.getByText('not_yet').count()).toBe(1)
})
