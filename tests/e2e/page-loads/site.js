// A small site that loads pages, in a Chromium that has its back/forward cache as a visitor's does.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { createPageAgent } from '@webmcp/testing'
import { chromium } from 'playwright'
import { beforeAll, onTestFinished } from 'vitest'
import { findChromium, LEAN_FLAG, WEBMCP_FLAG } from '../../../scripts/chromium.js'
import { PAGE } from '../../support/site.js'

export const SCRIPT = '<script type="module" src="/main.js"></script>'

export const html = (body, status = 200) => ({ status, body: PAGE + body })
export const redirect = (location) => ({ status: 303, headers: { location } })

/**
 * Serves `scripts` and `routes` until the test ends. A route is a reply, or a function that makes
 * one of the request. `posts` has each POST that came.
 */
export async function serveRoutes(scripts, routes) {
  const posts = []
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost')
    if (scripts[pathname]) {
      return response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(scripts[pathname])
    }
    const { method, headers } = request
    const data = method === 'POST' ? new URLSearchParams(await text(request)) : searchParams
    if (method === 'POST') posts.push(`${pathname} ${data}`)
    const route = routes[pathname] ?? html('Not found', 404)
    const reply = typeof route === 'function' ? await route({ method, headers, data }) : route
    response.writeHead(reply.status, {
      'Content-Type': 'text/html; charset=utf-8',
      ...reply.headers,
    })
    response.end(reply.body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { url: `http://localhost:${server.address().port}`, posts }
}

/** Returns the function that opens a tab with an agent, in a new profile unless it is given one. */
export function useTabs({ hasCache = true } = {}) {
  let browser
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: await findChromium(),
      args: [WEBMCP_FLAG, LEAN_FLAG],
      ignoreDefaultArgs: hasCache && ['--disable-back-forward-cache'],
    })
    return () => browser.close()
  })

  return async (url, context) => {
    context ??= await browser.newContext()
    onTestFinished(() => context.close())
    const page = await context.newPage()
    const agent = await createPageAgent(page)
    await page.goto(url)
    return { page, agent, context }
  }
}

/** An answer's first sentence, and what it tells of the page. */
export function read({ content, isError = false }) {
  const block = content.find((each) => each.text.startsWith('{"page":'))
  return { isError, text: content[0]?.text, page: block && JSON.parse(block.text).page }
}
