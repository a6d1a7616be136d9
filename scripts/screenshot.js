// Takes the manual's picture of the inspector from the built examples.
import { createPageAgent } from '@webmcp/testing'
import { preview } from 'vite'
import { launchChromium } from './chromium.js'

const server = await preview({ root: 'examples', configFile: false, preview: { port: 0 } })
const browser = await launchChromium()
const page = await browser.newPage({ viewport: { width: 1080, height: 870 } })
const agent = await createPageAgent(page)
await page.goto(`${server.resolvedUrls.local[0]}react/`)

await agent.waitForTool('sign_in')
await agent.callTool('mark_todo', { id: 'two' })
await page.locator('.tool summary').first().click()
await page.getByRole('button', { name: 'Run' }).click()
await page.locator('output.ok').waitFor()
await page.mouse.move(0, 0)
await page.screenshot({ path: 'docs/inspector.png' })

await browser.close()
await server.close()
