// Vite's development server: React 18, a Pinia store, and hot reload. Any warning fails a test.
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { useBuiltApp } from '../../e2e/routers/build.js'
import { tourDialogs } from '../../e2e/routers/dialog-tour.js'
import { EVERY_RUN_RIGHT, playRuns } from '../../e2e/routers/play.js'
import { useBrowser } from '../../support/pages.js'
import { useApp } from './app.js'

const open = useBrowser()
const app = useApp('vite', ['react', 'svelte', 'vue'])

const textOf = ({ content }) => content[0].text

test('React 18 renders on a server without a warning', async () => {
  const { stdout, stderr } = await app.run`node react/server.js`
  expect([stdout, stderr]).toEqual(['18.2.0 idle', ''])
})

test('React 18 in StrictMode orders calls, and answers from a form that leaves', async () => {
  const { page, agent, toolNames } = await open(`${app.url}/react/`)
  await expect.poll(toolNames).toEqual(['add', 'pay', 'where'])
  await Promise.all([1, 2, 3, 4, 5].map(() => agent.callTool('add', { quantity: 1 })))
  expect(await page.textContent('output')).toBe('5')

  expect(textOf(await agent.callTool('pay', { gift: true }))).toBe('{"isGift":true}')
  await expect.poll(toolNames).toEqual(['where'])
})

test('the tool of a Pinia store follows the store, not the component that first used it', async () => {
  const { page, agent, toolNames } = await open(`${app.url}/vue/`)
  await expect.poll(toolNames).toEqual(['where'])
  await page.getByText('Toggle').click()
  await agent.waitForTool('add')
  await agent.callTool('add', { quantity: 2 })
  expect(await page.textContent('output')).toBe('2')

  await page.getByText('Toggle').click()
  expect(await page.locator('output').count()).toBe(0)
  expect(textOf(await agent.callTool('add', { quantity: 1 }))).toBe('3')
  await page.getByText('Dispose').click()
  await expect.poll(toolNames).toEqual(['where'])
})

test.each(['plain/main.js', 'react/App.jsx', 'svelte/App.svelte', 'vue/App.vue'])(
  'a hot reload of %s leaves one tool, with the newest handler',
  async (file) => {
    const { page, agent, toolNames } = await open(`${app.url}/${file.split('/')[0]}/`)
    const where = () => agent.callTool('where').then(textOf)
    await expect.poll(where).toBe('before the edit')
    await page.evaluate(() => (window.isSameDocument = true))

    const path = join(app.folder, file)
    const source = await readFile(path, 'utf8')
    await writeFile(path, source.replace('before the edit', 'after the edit'))
    await expect.poll(where).toBe('after the edit')

    // The warning for an owner that lingers comes from a timer of one second. This one fires after it.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)))
    expect((await toolNames()).filter((name) => name === 'where')).toHaveLength(1)
    expect(await page.evaluate(() => window.isSameDocument)).toBe(true)
  },
)

describe.each([
  ['react-router', ['/records/1?tool=layout', '/?tool=page&data=streamed']],
  ['declarative-router', ['/records/1?tool=layout', '/?tool=page&data=query']],
])('React 18 with the %s app of tests/e2e/routers', { timeout: 240_000 }, (name, starts) => {
  const built = useBuiltApp(name, { consumer: app })

  test.for(starts)('opens a record and acts on it, from %s', async (start) => {
    expect(await playRuns(await open(built.url + start))).toEqual(EVERY_RUN_RIGHT)
  })
})

describe('React 18 with nested dialogs in StrictMode', { timeout: 240_000 }, () => {
  const built = useBuiltApp('dialogs', { consumer: app, mode: 'development' })

  test('each answer finds only the tools of the dialog on top', async () => {
    expect(await tourDialogs(await open(`${built.url}/dialogs`))).toEqual(EVERY_RUN_RIGHT)
  })
})
