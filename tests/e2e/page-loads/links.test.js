// `open_link` on a site that has no router, where each link loads a page.
import { setTimeout } from 'node:timers/promises'
import { beforeAll, expect, test } from 'vitest'
import { bundle } from '../../support/site.js'
import { html, read, redirect, SCRIPT, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()

const NAV = `<nav>
  <a href="/plain">plain</a> <a href="/guarded">guarded</a> <a href="/missing">missing</a>
  <a href="/slow">slow</a> <a href="/plain?blocked" onclick="return false">blocked</a>
</nav>`
const page = (title, status) => html(`<title>${title}</title>${NAV}${SCRIPT}`, status)
const ROUTES = {
  '/': page('Start'),
  '/plain': page('Plain'),
  '/guarded': redirect('/login'),
  '/login': page('Sign in'),
  '/missing': page('Not found', 404),
  '/slow': () => setTimeout(3300, page('Slow')),
}

let scripts
beforeAll(async () => {
  scripts = await bundle(`import { offerLinks } from '@webmcp/core/lazy'; offerLinks('nav a')`)
})

async function openLink(link) {
  const { agent } = await openTab((await serveRoutes(scripts, ROUTES)).url)
  await agent.waitForTool('open_link')
  return read(await agent.callTool('open_link', { link }))
}

test.each([
  ['plain', false, { url: '/plain', title: 'Plain', status: 200 }],
  ['guarded', true, { url: '/login', title: 'Sign in', status: 200 }],
  ['missing', true, { url: '/missing', title: 'Not found', status: 404 }],
  ['slow', false, { url: '/slow', title: 'Slow', status: 200 }],
])('the page that the link "%s" loads answers', async (link, isError, page) => {
  expect(await openLink(link)).toMatchObject({ isError, page })
})

test('a click that the page cancels is a failure', async () => {
  const text = expect.stringContaining('but the page is still at /.')
  expect(await openLink('blocked')).toMatchObject({ isError: true, text })
})
