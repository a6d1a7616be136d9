import { deferred, drainQueues, failure, pause, success, textOf, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { createScope, createTool, waitForToolsUntil } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { createTool as createLazyTool } from '@webmcp/core/lazy'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { reactive } from 'vue'

useAgent()

const { listTools, callTool, subscribe } = createClient()
const names = async () => (await listTools()).map((tool) => tool.name)
const refusal = (text) => failure(expect.stringMatching(`^The tool did not run: .*${text}`))

function offer(options) {
  const all = { name: 'tool', description: 'A tool.', execute: vi.fn(() => 'done'), ...options }
  const tool = createTool(all)
  onTestFinished(tool.stop)
  return { ...tool, execute: all.execute, change: (more) => tool.update({ ...all, ...more }) }
}

function scoped(options) {
  const scope = createScope(options)
  onTestFinished(scope.stop)
  return scope
}

describe.each(HOSTS)('%s', (_, prepare) => {
  beforeEach(() => {
    prepare()
    vi.spyOn(console, 'warn').mockImplementation(() => {})
    vi.spyOn(console, 'error').mockImplementation(() => {})
  })

  test('lists what an agent would see, as copies', async () => {
    const described = {
      name: 'b',
      title: 'B',
      description: 'Bee.',
      inputSchema: { type: 'object' },
      outputSchema: { type: 'string' },
      annotations: { readOnlyHint: true },
    }
    offer(described)
    offer({ name: 'a' })
    offer({ name: 'off', enabled: false })
    offer({ name: 'bad name' })
    const tools = await listTools()
    expect(tools).toEqual([{ name: 'a', description: 'A tool.' }, described])
    tools[1].inputSchema.type = 'changed'
    expect((await listTools())[1]).toEqual(described)
  })

  test('calls as an agent, through validation and middleware', async () => {
    offer({
      inputSchema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] },
      middleware: [async (call, next) => `${call.source} ${await next()}`],
      execute: ({ n }, { source }) => `${source} ${n}`,
    })
    expect(await callTool('tool', { n: 1 })).toEqual(success('agent agent 1'))
    expect(await callTool('tool')).toEqual(failure(expect.stringContaining('required')))
  })

  test('the newest owner has a name, and the older one gets it back', async () => {
    offer({ execute: () => 'older' })
    const newer = offer({ execute: () => 'newer' })
    expect([await names(), await callTool('tool')]).toEqual([['tool'], success('newer')])
    newer.stop()
    expect([await names(), await callTool('tool')]).toEqual([['tool'], success('older')])
  })

  test("a lazy entry's tool can be called as soon as it starts", async () => {
    offer({ execute: () => 'older' })
    onTestFinished(
      createLazyTool({ name: 'tool', description: 'Lazy.', execute: () => 'lazy' }).stop,
    )
    expect(await callTool('tool')).toEqual(success('lazy'))
  })

  test('scopes and modals hold tools back', async () => {
    const page = offer({ name: 'page' })
    offer({ name: 'hidden', scope: scoped({ enabled: false }) })
    const [listed] = await listTools()
    const dialog = scoped({ modal: true })
    offer({ name: 'dialog', scope: dialog })
    expect(await names()).toEqual(['dialog'])
    expect(await callTool('page')).toEqual(refusal('no tool named "page". The tools are: dialog.'))
    expect(await callTool(listed)).toEqual(refusal('List the tools again'))
    expect(page.execute).not.toHaveBeenCalled()
    dialog.stop()
    expect(await callTool(listed)).toEqual(success('done'))
  })

  test('the answer waits for the tools that the call led to', async () => {
    const load = () => pause(80).then(() => offer({ name: 'later' }))
    offer({ execute: () => void waitForToolsUntil(load()) })
    await callTool('tool')
    expect(await names()).toEqual(['later', 'tool'])
  })

  test.each([
    ['another actsOn', { actsOn: 1 }, (tool) => tool.change({ actsOn: 2 })],
    ['another description', {}, (tool) => tool.change({ description: 'Order 2.' })],
    ['a newer owner', {}, ({ execute }) => offer({ execute })],
    ['a successor', {}, ({ stop, execute }) => [stop(), offer({ execute })]],
  ])('a call from a stale list is refused after %s', async (_case, options, change) => {
    const tool = offer(options)
    const [stale] = await listTools()
    change(tool)
    expect(await callTool(stale)).toEqual(refusal('List the tools again'))
    expect(tool.execute).not.toHaveBeenCalled()
    expect(await callTool((await listTools())[0])).toEqual(success('done'))
  })

  test('a list stays good while the subject does, also behind a proxy', async () => {
    const tool = offer({ actsOn: 1 })
    const [listed] = reactive(await listTools())
    tool.change({ description: 'Has 3 rows.' })
    expect(await callTool(listed)).toEqual(success('done'))
    expect(await callTool({ ...listed })).toEqual(refusal('not been copied'))
  })

  test('a call by name is for the subject at that moment', async () => {
    const tool = offer({ actsOn: 1 })
    const answer = callTool('tool')
    tool.change({ actsOn: 2 })
    expect(await answer).toEqual(refusal('acts on something else'))
    expect(tool.execute).not.toHaveBeenCalled()
  })

  test.each(['42', '12345678901234567890', 'null', '{"isError":true}'])(
    'the string %s stays a string',
    async (text) => {
      offer({ resultFormat: 'json', execute: () => text })
      expect(await callTool('tool')).toBe(text)
    },
  )

  test('a cancellation reaches execute, and says whether it ran', async () => {
    const work = deferred()
    const { execute } = offer({ execute: vi.fn(() => work.promise) })
    expect(await callTool('tool', {}, { signal: AbortSignal.abort() })).toEqual(refusal('cancel'))
    const controller = new AbortController()
    const answer = callTool('tool', {}, controller)
    await expect.poll(() => execute).toHaveBeenCalledOnce()
    controller.abort()
    expect(await answer).toEqual(failure(expect.stringContaining('may have run')))
    expect(execute.mock.calls[0][1].signal.aborted).toBe(true)
    work.resolve()
  })

  test('arguments are taken as JSON, when the call is made', async () => {
    offer({ execute: (args) => args })
    const args = { when: new Date(0) }
    const answer = callTool('tool', args)
    args.when = 'changed'
    expect(textOf(await answer)).toBe('{"when":"1970-01-01T00:00:00.000Z"}')
    expect(await callTool('tool', { n: 1n })).toEqual(refusal('not JSON'))
    expect(await callTool('tool', 5)).toEqual(failure(expect.stringContaining('object')))
  })

  test('a subscriber hears of each difference once, until it unsubscribes', async () => {
    const heard = []
    const unsubscribe = subscribe((tools) => heard.push(tools.map((tool) => tool.name).join()))
    onTestFinished(unsubscribe)
    const a = offer({ name: 'a', actsOn: 1 })
    const b = offer({ name: 'b' })
    await expect.poll(() => heard).toEqual(['a,b'])
    await callTool('a')
    a.change({ actsOn: 2 })
    await expect.poll(() => heard).toEqual(['a,b', 'a,b'])
    b.stop()
    await expect.poll(() => heard).toEqual(['a,b', 'a,b', 'a'])
    unsubscribe()
    a.stop()
    await drainQueues()
    expect(heard).toHaveLength(3)
  })
})
