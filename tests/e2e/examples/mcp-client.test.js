// The examples as a desktop agent meets them, with the settings that the manual gives.
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import getPort from 'get-port'
import { chromium } from 'playwright'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { findChromium } from '../../../scripts/chromium.js'
import { codeBlocks } from '../../support/markdown.js'
import { EXAMPLES, ROOT, useExamples } from '../../support/pages.js'

const address = useExamples()
const client = new Client({ name: 'webmcp-sdk-tests', version: '1.0.0' })
/** Where the person reaches the browser that the MCP server starts. */
const port = await getPort()

beforeAll(async () => {
  const [settings] = codeBlocks('docs/mcp-client.md')
  const { command, args, env } = JSON.parse(settings.value).mcpServers.browser
  const transport = new StdioClientTransport({
    command,
    // npx takes the workspace's copy, which has the version that the manual names.
    cwd: ROOT,
    env,
    stderr: 'ignore',
    args: [
      ...args.filter((arg) => !arg.startsWith('--executablePath')),
      `--executablePath=${await findChromium()}`,
      '--headless',
      `--chromeArg=--remote-debugging-port=${port}`,
      '--chromeArg=--disable-background-networking',
      ...(process.getuid?.() === 0 ? ['--chromeArg=--no-sandbox'] : []),
    ],
  })
  await client.connect(transport)
  return () => client.close()
})

async function ask(name, args) {
  const { content, isError } = await client.callTool({ name, arguments: args })
  if (isError) throw new Error(content[0].text)
  return content[0].text
}

async function open(url) {
  const pageId = Number(/^(\d+):.*\[selected]/m.exec(await ask('new_page', { url }))[1])
  return {
    screen: () => ask('take_snapshot', { pageId }),
    async toolNames() {
      const listing = await ask('list_webmcp_tools', { pageId })
      return [...listing.matchAll(/^name="(.+?)"/gm)].map(([, name]) => name).sort()
    },
    async call(toolName, input = {}) {
      const args = { pageId, toolName, input: JSON.stringify(input) }
      const { output } = JSON.parse(await ask('execute_webmcp_tool', args))
      // Chromium leaves an answer as JSON text if it holds Latin-1 characters, such as é.
      return typeof output === 'string' ? JSON.parse(output) : output
    },
  }
}

test.each(EXAMPLES)('%s: list, call, a refused input, and a tool that goes away', async (name) => {
  const { screen, toolNames, call } = await open(address(`/${name}/`))
  const always = ['list_todos', 'mark_todo', 'send_feedback']
  await expect.poll(toolNames).toEqual(['add_todo', ...always, 'sign_in'])

  const added = await call('add_todo', { text: 'Milk' })
  expect(JSON.parse(added.content[0].text)).toMatchObject({ text: 'Milk', done: false })
  expect(await screen()).toContain('checkbox "Milk"')

  expect(await call('mark_todo', { id: 0, done: true })).toEqual({
    content: [{ type: 'text', text: 'Invalid id: must be at least 1' }],
    isError: true,
  })

  expect(await call('sign_in')).not.toHaveProperty('isError')
  expect(await toolNames()).toEqual(['add_todo', 'clear_done', ...always])
  await expect(call('sign_in')).rejects.toThrow('not found')
})

test(
  'shop: finds an order, opens it, and deletes it once the person agrees',
  { timeout: 60_000 },
  async () => {
    const { screen, toolNames, call } = await open(address('/shop/'))
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
    onTestFinished(() => browser.close())
    const person = browser
      .contexts()[0]
      .pages()
      .find((page) => page.url().endsWith('/shop/'))
    const listTools = ['open_order', 'read_page', 'search_orders', 'start_order']
    await expect.poll(toolNames).toEqual(listTools)

    const found = await call('search_orders', { query: 'harbour unpaid' })
    const [{ id: order }] = JSON.parse(found.content[0].text)
    const statusOnServer = async () => (await fetch(address(`/shop/api/orders/${order}`))).status
    await call('open_order', { order })
    expect(await toolNames()).toEqual(expect.arrayContaining(['delete_order', 'ship_by_post']))

    const deleted = call('delete_order', { order, comment: 'Ordered by mistake.' })
    await person.getByText(`Delete order ${order} for Harbour Café?`).waitFor()
    expect(await statusOnServer()).toBe(200)
    await person.getByRole('button', { name: 'Confirm' }).click()

    expect(await deleted).not.toHaveProperty('isError')
    expect(await statusOnServer()).toBe(404)
    expect(await toolNames()).toEqual(listTools)
    expect(await screen()).toContain('No order matches.')
    await call('search_orders', { query: '' })
    expect(await screen()).toContain('Studio Nine')
    expect(await screen()).not.toContain(`#${order}`)
  },
)

test('club: the next page answers a form that loads it', { timeout: 60_000 }, async () => {
  const { toolNames, call } = await open(address('/club/new'))
  await expect.poll(toolNames).toEqual(['add_member', 'open_link', 'read_page'])
  const [{ content, isError }] = await call('add_member', { name: 'Al', email: 'ada@example.com' })
  expect([isError, JSON.parse(content[1].text).page]).toMatchObject([
    true,
    { status: 422, errors: { email: 'Email is taken.' } },
  ])
})
