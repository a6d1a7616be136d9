// The built Svelte adapter where nothing compiles components, and on the first Svelte 5.
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { build } from 'esbuild'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { ROOT, useBrowser } from '../../support/pages.js'
import { PAGE, serve } from '../../support/site.js'

const open = useBrowser()

const ADAPTER = join(ROOT, 'packages/svelte')
const fromAdapter = createRequire(join(ADAPTER, 'package.json'))

const COMPONENT = `
<script>
  import { webmcp } from '@webmcp/svelte'
  let count = $state(0)
  const slow = () => ({ duration: 60000 })
</script>
{#if count < 2}
  <output out:slow use:webmcp={{ name: 'add', description: 'Adds one to ' + count, execute: () => ++count }}>
    {count}
  </output>
{/if}`

test.each(['svelte-first', 'svelte'])(
  'an action works with %s, bundled with no plugin',
  async (svelte) => {
    const folder = dirname(fromAdapter.resolve(`${svelte}/package.json`))
    const { compile } = fromAdapter(join(folder, 'compiler/index.js'))
    const { js } = compile(COMPONENT, { name: 'App' })
    const { outputFiles, warnings } = await build({
      stdin: {
        contents: `${js.code}\nimport { mount } from 'svelte'\nmount(App, { target: document.body })`,
        resolveDir: ROOT,
      },
      absWorkingDir: ADAPTER,
      alias: { svelte },
      bundle: true,
      format: 'esm',
      write: false,
    })
    expect(warnings).toEqual([])

    const site = await serve({
      '/': `${PAGE}<body><script type="module" src="/main.js"></script>`,
      '/main.js': outputFiles[0].text,
    })
    const { page, agent, toolNames } = await open(site.url)
    await expect.poll(toolNames).toEqual(['add'])
    await agent.callTool('add')
    expect(await agent.listTools()).toMatchObject([{ description: 'Adds one to 1' }])
    await agent.callTool('add')
    expect([await toolNames(), await page.textContent('output')]).toEqual([[], '1'])
  },
)

test('in plain Node, WebMCPScope says what it needs', async () => {
  const code = "(await import('@webmcp/svelte')).WebMCPScope(null, {})"
  const { stderr } = await execa('node', ['--input-type=module', '-e', code], {
    cwd: ROOT,
    reject: false,
  })
  expect(stderr).toContain('<WebMCPScope> must be compiled')
})
