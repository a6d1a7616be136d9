// The client with tools that only the host can call: another script's, and a frame's.
import { deferred, drainQueues, failure, frameDocument, success, useAgent } from '#support/host.js'
import { createFormTool, createTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const { listTools, callTool, subscribe } = createClient()
const refusal = (text) => failure(expect.stringMatching(`^The tool did not run: .*${text}`))
const doubt = (text = '') => failure(expect.stringMatching(`^The tool may have run.*${text}`))

async function register(options, home = document) {
  const controller = new AbortController()
  // Chromium crashes on an abort for a frame that has left.
  const stop = () => home.defaultView && controller.abort()
  const tool = { name: 'raw', description: 'Raw.', execute: vi.fn(() => 'raw'), ...options }
  onTestFinished(stop)
  await home.modelContext.registerTool(tool, controller)
  // Chromium 150 gives no promise. After this round trip, the other frames see the tool too.
  await home.modelContext.getTools()
  return { stop, execute: tool.execute }
}

function offer(options) {
  const tool = createTool({ name: 'raw', description: 'Raw.', execute: () => 'ours', ...options })
  onTestFinished(tool.stop)
  return tool
}

test("lists, follows and calls another script's tool", async () => {
  const listener = vi.fn()
  onTestFinished(subscribe(listener))
  const inputSchema = { type: 'object' }
  await register({ inputSchema, execute: ({ n }) => ({ twice: n * 2 }) })
  const listed = [{ name: 'raw', description: 'Raw.', inputSchema }]
  await expect.poll(() => listener).toHaveBeenLastCalledWith(listed)
  expect(await callTool('raw', { n: 2 })).toEqual({ twice: 4 })
  expect(await callTool('raw', 5)).toEqual(refusal('must be an object'))
})

test('a name that another script holds is listed once, and is theirs', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  await register()
  const ours = offer({ description: 'Ours.' })
  await expect.poll(() => ours.getSnapshot().status).toBe('error')
  expect(await listTools()).toEqual([{ name: 'raw', description: 'Raw.' }])
  expect(await callTool('raw')).toBe('raw')
})

test.each(['007', '12345678901234567890', 'null', '"quoted"', '{ "id": 1.10 }'])(
  'the string %s stays as it is',
  async (text) => {
    await register({ execute: () => text })
    expect(await callTool('raw')).toBe(text)
  },
)

test('a failure in the host says that the tool may have run', async () => {
  // Chromium 150 also reports the rejection to the window.
  const ignore = (event) => event.preventDefault()
  window.addEventListener('error', ignore)
  onTestFinished(() => window.removeEventListener('error', ignore))
  await register({ execute: () => Promise.reject(new Error('Lost')) })
  expect(await callTool('raw')).toEqual(doubt())
})

test('a cancellation tells a running call from one that waited', async () => {
  const work = deferred()
  const { execute } = await register({ execute: vi.fn(() => work.promise) })
  const controller = new AbortController()
  const answers = Promise.all([1, 2].map(() => callTool('raw', {}, controller)))
  await expect.poll(() => execute).toHaveBeenCalled()
  controller.abort()
  expect(await answers).toEqual([doubt('cancelled'), refusal('cancelled')])
  work.resolve()
  await drainQueues()
  expect(execute).toHaveBeenCalledOnce()
})

test.each([
  ['has another description', (execute) => register({ description: 'Order 2.', execute })],
  ["is now the SDK's", (execute) => offer({ execute })],
  ['is gone', () => {}],
])('a call from a stale list is refused if the tool %s', async (_, replace) => {
  const { stop, execute } = await register()
  const [stale] = await listTools()
  stop()
  await replace(execute)
  expect(await callTool(stale)).toEqual(refusal('List the tools again'))
  expect(execute).not.toHaveBeenCalled()
})

test("a name means the page's own tool, and never a guess between frames", async () => {
  await register({ execute: () => 'first' }, await frameDocument())
  expect(await callTool('raw')).toBe('first')
  offer({ execute: () => 'second', document: await frameDocument() })
  expect(await callTool('raw')).toEqual(refusal('several frames'))
  await register({ execute: () => 'page' })
  expect(await callTool('raw')).toBe('page')

  const answers = await Promise.all((await listTools()).map((tool) => callTool(tool)))
  expect(answers).toEqual(['page', success('second'), 'first'])
})

test("a listed tool is not taken for that of the frame's next page", async () => {
  const first = await frameDocument()
  const frame = first.defaultView.frameElement
  await register({}, first)
  const [stale] = await listTools()
  await new Promise((onload) => Object.assign(frame, { onload, src: '/blank?next=1' }))
  const { execute } = await register({}, frame.contentDocument)
  expect(await callTool(stale)).toEqual(refusal('List the tools again'))
  expect(execute).not.toHaveBeenCalled()
})

test('a call is answered when its frame leaves', async () => {
  const home = await frameDocument()
  const { execute } = await register({ execute: vi.fn(() => new Promise(() => {})) }, home)
  const answer = callTool('raw')
  await expect.poll(() => execute).toHaveBeenCalled()
  home.defaultView.frameElement.remove()
  expect(await answer).toEqual(doubt())
})

test('under a policy that denies tools, the client is denied too', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const tool = offer({ document: await frameDocument({ 'Permissions-Policy': 'tools=()' }) })
  await expect.poll(() => tool.getSnapshot().status).toBe('error')
  expect([await listTools(), await callTool('raw')]).toEqual([[], refusal('There are no tools')])
})

test('a form in a frame is listed once', async () => {
  const { body } = await frameDocument()
  body.innerHTML = '<form></form>'
  const form = createFormTool(body.firstChild, {
    name: 'send',
    description: 'Sends.',
    execute() {},
  })
  onTestFinished(form.stop)
  await expect.poll(() => form.getSnapshot().status).toBe('registered')
  await drainQueues()
  expect(await listTools()).toMatchObject([{ name: 'send' }])
})

test.each(['1.10', '7', '"quoted"'])(
  'the string %s stays as it is on a browser that has waitForToolsUntil',
  async (text) => {
    document.modelContext.waitForToolsUntil = () => {}
    onTestFinished(() => delete document.modelContext.waitForToolsUntil)
    await register({ execute: () => text })
    expect(await callTool('raw')).toBe(text)
  },
)
