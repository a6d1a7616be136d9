import { agent, container, deferred, isOld, pause, useAgent } from '#support/host.js'
import { mount, offer } from '#support/inspector.js'
import { createFormTool } from '@webmcp/core'
import { mountInspector } from '@webmcp/devtools'
import { expect, onTestFinished, test, vi } from 'vitest'
import { userEvent } from 'vitest/browser'

useAgent()

test('shows live tools with hints and schemas, and others with the reason', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const { texts } = mount()
  offer({
    name: 'a',
    annotations: { readOnlyHint: true },
    inputSchema: { type: 'object' },
    outputSchema: { type: 'string' },
  })
  offer({ name: 'b' })
  const newer = offer({ name: 'b' })
  offer({ name: 'c d' })
  offer({ name: 'e', enabled: false })
  offer({ name: 'f', exposedTo: ['http://insecure.example'] })

  await expect
    .poll(() => texts('.tool .badge'))
    .toEqual(['live', 'shadowed', 'live', 'failed', 'not offered', 'failed'])
  expect(texts('.reason').filter(Boolean)).toEqual(
    ['newer owner', '1-128', 'enabled option', 'exposedTo'].map((text) =>
      expect.stringContaining(text),
    ),
  )
  expect(texts('.hint')).toEqual(['readOnlyHint'])
  expect(texts('.schema pre').map(JSON.parse)).toEqual([{ type: 'object' }, { type: 'string' }])

  newer.stop()
  await expect.poll(() => texts('.tool .badge').slice(0, 3)).toEqual(['live', 'live', 'failed'])
})

test('runs a tool that was registered without the SDK', async () => {
  const controller = new AbortController()
  onTestFinished(() => controller.abort())
  const inputSchema = { type: 'object', properties: { n: { type: 'integer', minimum: 4 } } }
  const tool = {
    name: 'raw',
    description: 'Raw.',
    inputSchema,
    execute: ({ n }) => ({ twice: n * 2 }),
  }
  await document.modelContext.registerTool(tool, { signal: controller.signal })
  const { run, texts } = mount()
  await run()
  await expect.poll(() => texts('output')[0]).toMatch('"twice": 8')
  expect(texts('.call .name')).toEqual(['raw'])
})

test('runs a form tool', async () => {
  const parent = container()
  parent.innerHTML = '<form><input name="text" required><button>Send</button></form>'
  const execute = (data) => `Got ${data.get('text')}`
  onTestFinished(
    createFormTool(parent.firstChild, {
      name: 'send',
      description: 'Sends.',
      autoSubmit: true,
      execute,
    }).stop,
  )
  const { run, texts } = mount()
  await run()
  await expect.poll(() => texts('output')).toEqual(['Got example'])
  expect(texts('.call .badge')).toEqual(['ok'])
})

test('works by keyboard alone, and logs arguments, result and duration once', async () => {
  offer({
    inputSchema: { type: 'object', properties: { size: { enum: ['s'] } } },
    execute: ({ size }) => `Size ${size}`,
  })
  const { root, find, texts } = mount({ open: false })
  await expect.poll(() => texts('.count')).toEqual(['1'])
  expect(find('aside').checkVisibility()).toBe(false)

  find('.launcher').focus()
  await userEvent.keyboard('{Enter}{Tab}{Enter}{Tab}{Control>}{Enter}{/Control}')
  await expect.poll(() => texts('output')).toEqual(['Size s'])
  expect(texts('.call pre')).toEqual(['{\n  "size": "s"\n}', 'Size s'])
  expect(texts('.duration')).toEqual([expect.stringMatching(/^\d+\.\d ms$/)])

  await userEvent.keyboard('{Escape}')
  expect([find('aside').checkVisibility(), root.activeElement]).toEqual([false, find('.launcher')])
})

test('keeps arguments that are not JSON, and says so', async () => {
  const execute = vi.fn()
  const tool = offer({ execute })
  const { run, find, texts } = mount()
  await run('{ size: ')
  expect(texts('output')[0]).toMatch('The arguments are not JSON')
  tool.update({ name: 'tool', description: 'Changed.', execute })
  await expect.poll(() => texts('.about')).toEqual(['Changed.'])
  expect([find('textarea').value, execute.mock.calls]).toEqual(['{ size: ', []])
})

test.each([
  ['write', 'may have run', false],
  ['read', 'cancelled', true],
])('cancels a %s, and logs it as "%s"', async (_, label, readOnlyHint) => {
  const work = deferred()
  const execute = vi.fn(() => work.promise)
  offer({ execute, annotations: { readOnlyHint } })
  const { run, find, texts } = mount()
  await run()
  await expect.poll(() => execute).toHaveBeenCalled()
  find('.actions [type=button]').click()
  await expect.poll(() => texts('.call .badge')).toEqual([label])
  expect(texts('output')[0]).toMatch(label)
  await expect.poll(() => execute.mock.calls[0][1].signal.aborted).toBe(!isOld)
  work.resolve()
})

test('the keyboard scrolls a long answer', async () => {
  offer({ execute: () => 'line\n'.repeat(100) })
  const { run, find, texts } = mount()
  await run()
  find('.tool').open = true
  await expect.poll(() => texts('output')[0]).toMatch('line')
  find('.primary').focus()
  await userEvent.keyboard('{Tab}{End}')
  await expect.poll(() => find('output').scrollTop).toBeGreaterThan(0)
})

test('shows markup as text', async () => {
  const markup = '<img src="/none"><b>bold</b>'
  offer({
    title: markup,
    description: markup,
    annotations: { [markup]: true },
    inputSchema: { description: markup },
    execute: () => markup,
  })
  const { run, find, texts } = mount()
  await run(JSON.stringify({ markup }))
  await expect.poll(() => texts('output')).toEqual([markup])
  expect(texts('.about')).toEqual([`${markup}: ${markup}`])
  expect(find('img, b')).toBe(null)
})

test("logs an agent's calls, within bounds", async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const long = { content: [{ type: 'text', text: 'x'.repeat(50_000) }], isError: true }
  offer({ execute: ({ n }) => (n < 60 ? n : long) })
  const { texts } = mount()
  for (let n = 1; n <= 60; n++) await agent.callTool('tool', { n })
  expect(texts('.call .badge')).toEqual(['failed', ...Array(49).fill('ok')])
  expect(texts('.call pre')[1]).toMatch(/^x{10000}\n… 40000 more characters$/)
})

test('a second inspector replaces the first, and unmounting leaves nothing', async () => {
  const first = mount()
  const unmount = mountInspector()
  expect(document.querySelectorAll('webmcp-inspector')).toHaveLength(1)
  unmount()
  await pause()
  offer()
  await pause()
  expect([document.querySelector('webmcp-inspector'), first.texts('.tool')]).toEqual([null, []])
})
