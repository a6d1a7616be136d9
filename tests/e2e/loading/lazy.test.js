// The lazy entries as an app's bundler ships them.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT, useBrowser } from '../../support/pages.js'
import { bundle, drainRequests, PAGE, serve } from '../../support/site.js'

const open = useBrowser()
const openWithoutWebMCP = useBrowser({ hasWebMCP: false })

/** Only the rest of the SDK has this text. */
const REST = 'so do not repeat it'

const OPTIONS = `
  lazy.addMiddleware(async (_, next) => (await next()) + '!')
  const options = {
    name: 'order',
    description: 'Orders.',
    inputSchema: { type: 'object', properties: { count: { type: 'integer' } }, required: ['count'] },
    middleware: [lazy.withTimeout(9000), lazy.requireConfirmation('Sure?', { ask: () => true })],
    execute: ({ count }) => 'Ordered ' + count,
  }
  window.listTools = async () => (await import('@webmcp/core/client')).createClient().listTools()`

/** Each shows the tool's status as the page's text, and uses its entry's scope. */
const APPS = {
  core: {
    'main.js': `import * as lazy from '@webmcp/core/lazy'; ${OPTIONS}
      const tool = lazy.createTool({ ...options, scope: lazy.createScope() })
      const show = () => (document.body.textContent = tool.getSnapshot().status)
      tool.subscribe(show)
      show()
      window.call = tool.call`,
  },
  react: {
    'main.js': `import * as lazy from '@webmcp/react/lazy'; ${OPTIONS}
      import { createElement } from 'react'
      import { createRoot } from 'react-dom/client'
      function Page() {
        const { status, call } = lazy.useWebMCP(options)
        lazy.useWebMCPPending(false)
        window.call = call
        return status
      }
      createRoot(document.querySelector('p')).render(createElement(lazy.WebMCPScope, null, createElement(Page)))`,
  },
  vue: {
    'main.js': `import * as lazy from '@webmcp/vue/lazy'; ${OPTIONS}
      import { createApp, h } from 'vue'
      const Page = {
        setup() {
          const { status, call } = lazy.useWebMCP(options)
          lazy.useWebMCPPending(false)
          window.call = call
          return () => status.value
        },
      }
      createApp(() => h(lazy.WebMCPScope, null, () => h(Page))).mount('p')`,
  },
  svelte: {
    'main.js': `import { mount } from 'svelte'; import App from './App.svelte'
      mount(App, { target: document.querySelector('p') })`,
    'App.svelte': `<script>import { WebMCPScope } from '@webmcp/svelte/lazy'; import Page from './Page.svelte'</script>
      <WebMCPScope><Page /></WebMCPScope>`,
    'Page.svelte': `<script>import * as lazy from '@webmcp/svelte/lazy'; ${OPTIONS}
        const tool = lazy.useWebMCP(() => options)
        lazy.useWebMCPPending(false)
        window.call = tool.call
      </script>
      <span {@attach lazy.attachTool(() => ({ ...options, name: 'attached' }))}>{tool.status}</span>`,
  },
}

async function buildWithVite(sources) {
  const root = mkdtempSync(join(ROOT, 'tests/e2e/.lazy-'))
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(root, name), text)
  const { output } = await build({
    root,
    logLevel: 'error',
    plugins: [svelte({ configFile: false })],
    resolve: { dedupe: ['react', 'vue', 'svelte'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      rollupOptions: { input: join(root, 'main.js'), output: { entryFileNames: 'main.js' } },
    },
  }).finally(() => rmSync(root, { recursive: true }))
  return Object.fromEntries(output.map(({ fileName, code }) => [`/${fileName}`, code]))
}

const site = (scripts) =>
  serve({ '/': `${PAGE}<p></p><script type="module" src="/main.js"></script>`, ...scripts })
const hasFetchedRest = ({ requests, files }) => requests.some((path) => files[path]?.includes(REST))
const shows = (page, text) => expect.poll(() => page.innerText('body')).toBe(text)
const textOf = (answer) => answer.content[0].text

describe.each(Object.keys(APPS))('%s', (name) => {
  let scripts
  beforeAll(async () => {
    scripts = await buildWithVite(APPS[name])
  })

  async function visit() {
    const served = await site(scripts)
    const { page } = await openWithoutWebMCP(served.url)
    await shows(page, 'idle')
    return { served, page }
  }

  test('a visitor with no host fetches nothing more, until a local call', async () => {
    const { served, page } = await visit()
    const requests = [...served.requests]
    await drainRequests(page)
    expect([served.requests, hasFetchedRest(served)]).toEqual([requests, false])
    expect(textOf(await page.evaluate(() => window.call({ count: 2 })))).toBe('Ordered 2!')
    expect(hasFetchedRest(served)).toBe(true)
  })

  test('a client loads the rest', async () => {
    const { page } = await visit()
    expect(
      await page.evaluate(async () => (await window.listTools()).map((tool) => tool.name)),
    ).toContain('order')
  })

  test('with a host the tool registers, and answers', async () => {
    const { page, agent } = await open((await site(scripts)).url)
    await shows(page, 'registered')
    expect(textOf(await agent.callTool('order', { count: 2 }))).toBe('Ordered 2!')
  })

  test("a failed load is the tool's error, and nothing is listed", async () => {
    const kept = Object.entries(scripts).filter(([, code]) => !code.includes(REST))
    const { page, toolNames, complaints } = await open((await site(Object.fromEntries(kept))).url)
    await shows(page, 'error')
    expect(await toolNames()).toEqual([])
    expect(textOf(await page.evaluate(() => window.call({ count: 2 })))).toBe(
      'The tool did not run: it failed to load.',
    )
    await page.waitForLoadState('networkidle')
    expect(complaints.splice(0).filter((text) => !text.includes('404'))).toEqual([])
  })
})

test.each(['core', 'react', 'vue'])(
  'esbuild also keeps the rest of %s from a visitor',
  async (name) => {
    const served = await site(
      await bundle(APPS[name]['main.js'], 'production', ROOT, { chunkNames: '[hash]' }),
    )
    await shows((await openWithoutWebMCP(served.url)).page, 'idle')
    expect(hasFetchedRest(served)).toBe(false)
  },
)
