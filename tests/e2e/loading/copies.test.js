import { expect, test } from 'vitest'
import { ROOT, useBrowser } from '../../support/pages.js'
import { bundle, PAGE, serve } from '../../support/site.js'

const open = useBrowser()

const copyOfCore = async (mode = 'production') =>
  (
    await bundle(
      `import * as core from '@webmcp/core'; (window.copies ??= []).push(core)`,
      mode,
      ROOT,
      { splitting: false },
    )
  )['/main.js']

test('two copies of core share the host, and nothing else', async () => {
  const code = await copyOfCore()
  const { url } = await serve({
    '/': `${PAGE}<form></form><form></form><script type="module" src="/a.js"></script><script type="module" src="/b.js"></script>`,
    '/a.js': code,
    '/b.js': code,
  })
  const { page, agent, toolNames } = await open(url)
  await page.evaluate(() => {
    copies[0].addMiddleware(async (_, next) => `${await next()}, guarded`)
    window.tools = copies.flatMap(({ createTool, createFormTool }, index) => {
      const options = { description: 'A tool.', execute: () => `copy ${index}` }
      return [
        createTool({ ...options, name: 'tool' }),
        createFormTool(document.forms[index], { ...options, name: 'form', autoSubmit: true }),
      ]
    })
  })
  const statuses = () => page.evaluate(() => tools.map((tool) => tool.getSnapshot().status))
  const answers = async () => [
    (await agent.callTool('tool')).content[0].text,
    (await agent.callTool('form')).content[0].text,
  ]

  await expect.poll(statuses).toEqual(['registered', 'registered', 'error', 'error'])
  expect(await answers()).toEqual(['copy 0, guarded', 'copy 0, guarded'])
  await page.evaluate(() => tools.slice(0, 2).forEach((tool) => tool.stop()))
  await expect.poll(statuses).toEqual(['idle', 'idle', 'registered', 'registered'])
  expect([await toolNames(), await answers()]).toEqual([
    ['form', 'tool'],
    ['copy 1', 'copy 1'],
  ])
})

test('in development, the second copy names the risk', async () => {
  const code = await copyOfCore('development')
  const { url } = await serve({
    '/': `${PAGE}<script type="module" src="/a.js"></script><script type="module" src="/b.js"></script>`,
    '/a.js': code,
    '/b.js': code,
  })
  const { page, complaints } = await open(url)
  await page.evaluate(() => {
    for (const [at, name] of ['a', 'b', 'c', 'd'].entries()) {
      copies[at >> 1].createTool({ name, description: 'A tool.', execute() {} })
    }
  })
  await expect
    .poll(() => complaints)
    .toEqual([expect.stringMatching(/two copies.*past your guards/)])
  complaints.length = 0
})
