// Real pages in Chromium, for tests that run in Node.
import { fileURLToPath } from 'node:url'
import { createPageAgent } from '@webmcp/testing'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { launchChromium } from '../../scripts/chromium.js'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const EXAMPLES = ['vanilla', 'vue', 'react', 'svelte']

/** Returns the function that opens a page. A test fails if its page logs a warning or an error. */
export function useBrowser({ hasWebMCP = true } = {}) {
  let browser
  beforeAll(async () => {
    browser = await launchChromium(hasWebMCP ? undefined : [])
    return () => browser.close()
  })

  return async (url, pageOptions) => {
    const page = await browser.newPage(pageOptions)
    const complaints = []
    page.on('pageerror', (error) => complaints.push(String(error)))
    page.on('console', (message) => {
      if (['warning', 'error'].includes(message.type())) complaints.push(message.text())
    })
    onTestFinished(async () => {
      await page.close()
      expect(complaints).toEqual([])
    })

    const agent = hasWebMCP ? await createPageAgent(page) : undefined
    await page.goto(url)
    const toolNames = async () => (await agent.listTools()).map((tool) => tool.name)
    return { page, agent, toolNames, complaints }
  }
}

/** Serves the built examples. Returns the function that gives the address of a path. */
export function useExamples() {
  let server
  beforeAll(async () => {
    server = await preview({ root: `${ROOT}examples`, preview: { port: 0 } })
  })
  afterAll(() => server.close())
  return (path) => new URL(path, server.resolvedUrls.local[0]).href
}
