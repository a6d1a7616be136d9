// Chromium 150 dies as a whole if `getTools` reaches it from a page in the back/forward cache.
import { expect, test } from 'vitest'
import { bundle } from '../../support/site.js'
import { html, SCRIPT, serveRoutes, useTabs } from './site.js'

const openTab = useTabs()

const APP = `
  import { createTool, followScreen } from '@webmcp/core'
  import { createClient } from '@webmcp/core/client'
  followScreen()
  const host = document.modelContext
  const getTools = host.getTools.bind(host)
  addEventListener('beforeunload', () => (window.isLeaving = true))
  host.getTools = () => {
    if (window.isLeaving) sessionStorage.asked = 'while leaving'
    return getTools()
  }
  createTool({
    name: 'go',
    description: 'Loads a page.',
    execute({ to }) {
      location.href = '/?' + to
      // As an assistant or the inspector would.
      void createClient().listTools()
      return 'Going.'
    },
  })`

test('a page that is leaving never asks the host for its tools', async () => {
  const { url } = await serveRoutes(await bundle(APP), { '/': html(SCRIPT) })
  const { page, agent } = await openTab(url)
  for (let to = 0; to < 12; to++) {
    await agent.waitForTool('go')
    // Without a feature that follows page loads, the answer races with the load.
    await agent.callTool('go', { to }).catch(() => {})
    await page.waitForURL(`**/?${to}`)
  }
  expect(await page.evaluate('sessionStorage.asked')).toBeUndefined()
})
