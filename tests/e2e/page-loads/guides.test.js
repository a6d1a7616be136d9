// The site of docs/page-loads.md, word for word, and the script of docs/other-agents.md.
import { readdirSync, readFileSync } from 'node:fs'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { findChromium } from '../../../scripts/chromium.js'
import { codeBlocks } from '../../support/markdown.js'
import { ROOT, useExamples } from '../../support/pages.js'
import { html, redirect, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()
const address = useExamples()

const FOLDER = `${ROOT}packages/core/dist/browser`
const files = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [`/webmcp/${name}`, readFileSync(`${FOLDER}/${name}`)]),
)
const [script, body, shownAnswer] = codeBlocks('docs/page-loads.md').map(({ value }) => value)
const ERROR = '<ul class="errorlist"><li>Email is taken.</li></ul>'
const ADA = { name: 'Ada', email: 'ada@example.com' }

async function openSite(layout = script) {
  const rejected = `<title>New member</title>${layout}${body.replace('<label>Email', `${ERROR}$&`)}`
  const { url, posts } = await serveRoutes(files, {
    '/': html(layout + body),
    '/done': html(`${layout}<p class="flash">Added.</p>${body}`),
    '/members': ({ data }) =>
      data.get('email') === ADA.email ? html(rejected) : redirect('/done'),
  })
  const tab = await openTab(url)
  await tab.agent.waitForTool('read_page')
  await tab.agent.waitForTool('add_member')
  return { ...tab, posts }
}

test.each(['page.js', 'webmcp.js'])(
  'the site answers as the manual shows, from %s',
  async (entry) => {
    const { agent } = await openSite(script.replace('page.js', entry))
    const textOf = async (...call) =>
      (await agent.callTool(...call)).content.map(({ text }) => text).join('\n')
    expect(await textOf('add_member', ADA)).toBe(shownAnswer)
    expect(await textOf('add_member', { name: 'Bo', email: 'bo@example.com' })).toContain(
      '["Added."]',
    )
    expect(await textOf('read_page')).toContain('[{"Name":"Ada","Email":"ada@example.com"}]')
    expect(await textOf('open_link', { link: 'Members' })).toContain('"url":"/"')
  },
)

test("Playwright's own API runs the manual's script", async () => {
  const [{ value }] = codeBlocks('docs/other-agents.md')
  const input = value
    .replace('/usr/bin/chromium', await findChromium())
    .replace(/http:[^']+/, address('/vanilla/'))
  const { stdout } = await execa('node', ['--input-type=module'], { input, cwd: ROOT })
  expect(JSON.parse(JSON.parse(stdout).content[0].text)).toMatchObject({ text: 'Milk' })
})

test("Playwright's own API loses an answer that crosses a load, and read_page tells it", async () => {
  const { page, agent } = await openSite()
  const loaded = page.waitForURL('**/members')
  expect((await page.webmcp.callTool('add_member', ADA).catch(() => null))?.content).toBeUndefined()
  await loaded
  await agent.waitForTool('read_page')
  const { content } = await page.webmcp.callTool('read_page')
  expect(JSON.parse(content[0].text).loadedBy).toMatchObject({ tool: 'add_member', isError: true })
})
