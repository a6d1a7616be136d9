// What the panel says of tools that have left or are held back, and of calls under way.
import { agent, deferred, useAgent } from '#support/host.js'
import { HOSTS } from '#support/hostless.js'
import { mount, offer } from '#support/inspector.js'
import { createScope, holdAnswers } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'

useAgent()

const client = createClient()

function scoped(options) {
  const scope = createScope(options)
  onTestFinished(scope.stop)
  return scope
}

test('a tool that leaves stays as gone, with its arguments, answer and focus', async () => {
  const tool = offer({ execute: ({ user }) => (tool.stop(), `Hello ${user}`) })
  const { root, run, find, texts } = mount()
  await expect.poll(() => texts('.tool .badge')).toEqual(['live'])
  find('.tool').open = true
  find('textarea').focus()
  await run('{"user":"a"}')
  await expect.poll(() => texts('.tool .badge, output')).toEqual(['gone', 'Hello a'])
  expect([root.activeElement, find('textarea').value]).toEqual([find('textarea'), '{"user":"a"}'])
  expect([find('output').checkVisibility(), find('.primary').ariaDisabled]).toEqual([true, 'true'])

  offer({ execute: ({ user }) => `Again ${user}` })
  await run()
  await expect.poll(() => texts('output')).toEqual(['Again a'])
})

test.each([
  ['acts on another', (tool, next) => tool.update(next)],
  ['is replaced', (tool, next) => (tool.stop(), offer(next))],
])("one record's answers go when the tool %s", async (_, change) => {
  const about = (id) => ({ name: 'pay', description: 'Pays.', actsOn: id, execute: () => `#${id}` })
  const tool = offer(about(1))
  const { run, texts } = mount()
  await run()
  await agent.callTool('pay')
  await expect.poll(() => texts('output, .last .ok')).toEqual(['#1', '#1'])
  change(tool, about(2))
  await expect
    .poll(() => texts('output, .last .ok'))
    .toEqual([expect.stringMatching('under Calls')])
})

test('a tool that disables itself keeps its answer in sight', async () => {
  const options = { name: 'tool', description: 'A tool.', enabled: false, execute() {} }
  const tool = offer({ execute: () => (tool.update(options), 'Bye') })
  const { run, find, texts } = mount()
  await run()
  find('.tool').open = true
  await expect.poll(() => texts('.tool .badge, output')).toEqual(['not offered', 'Bye'])
  expect(find('output').checkVisibility()).toBe(true)
})

test("a gone tool has an agent's last call, and goes after a while unless it is open", async () => {
  const tools = ['a', 'b'].map((name) => offer({ name }))
  const { find, texts } = mount()
  await expect.poll(() => texts('.tool .badge')).toEqual(['live', 'live'])
  await agent.callTool('a', { n: 1 })
  find('.tool').open = true
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  for (const tool of tools) tool.stop()
  await vi.waitFor(() => expect(texts('.tool .badge')).toEqual(['gone', 'gone']))
  vi.advanceTimersByTime(30_000)
  expect(texts('.tool .name, .last > *')).toEqual([
    'a',
    'Last call (agent)',
    '{\n  "n": 1\n}',
    'done',
  ])
  find('.tool').open = false
  vi.advanceTimersByTime(30_000)
  expect(texts('.tool')).toEqual([])
})

test.each([
  ['5', 'a number'],
  ['null', 'null'],
  ['"milk"', 'a string'],
  ['[]', 'a list'],
])('the arguments %s are refused in plain words', async (args, kind) => {
  offer()
  const { run, find, texts } = mount()
  await run(args)
  expect(texts('output')[0]).toMatch(new RegExp(`must be a JSON object.*not ${kind}`))
  expect([find('textarea').value, texts('.call')]).toEqual([args, []])
})

describe.each(HOSTS.slice(0, 2))('%s', (_, prepare) => {
  beforeEach(() => prepare())

  test('says when a scope or a modal holds a tool back, and when it is unavailable', async () => {
    const { texts } = mount()
    const dialog = scoped({ modal: true })
    offer({ name: 'a' })
    offer({ name: 'b', scope: scoped({ enabled: false }) })
    const options = { name: 'c', description: 'C.', scope: dialog, execute() {} }
    const tool = offer(options)
    await expect.poll(() => texts('.tool .badge').slice(0, 2)).toEqual(['held back', 'held back'])
    await client.listTools()
    tool.update({ ...options, unavailable: 'The cart is empty.' })
    await expect.poll(() => texts('.tool .badge')[2]).toBe('unavailable')
    expect(texts('.reason')).toEqual(
      ['modal scope', 'scope around it', 'The cart is empty.'].map((text) =>
        expect.stringContaining(text),
      ),
    )
  })

  test('the log says who called', async () => {
    const tool = offer()
    const { find, texts } = mount()
    await expect.poll(() => texts('.tool')).toHaveLength(1)
    // At once, so that the panel's call is still on its way when the other two arrive.
    find('form').requestSubmit()
    await Promise.all([tool.call({}), client.callTool('tool', { n: 1 })])
    await expect.poll(() => texts('.call .badge')).toEqual(['ok', 'ok', 'ok'])
    expect(texts('.source')).toEqual(['agent', 'app', 'inspector'])
  })

  test('a run from the panel says what it waits for in place', async () => {
    const asked = deferred()
    offer({ middleware: [(_call, next) => asked.promise.then(next)] })
    const { find, texts } = mount()
    await client.listTools()
    await expect.poll(() => find('form')?.hidden).toBe(false)
    find('form').requestSubmit()
    await expect.poll(() => texts('output')[0]).toMatch('Waiting for middleware')
    asked.resolve()
    await expect.poll(() => texts('output')).toEqual(['done'])
  })

  test('the log says what each answer waits for', async () => {
    const [asked, worked] = [deferred(), deferred()]
    let release
    offer({
      middleware: [(_call, next) => asked.promise.then(next)],
      execute: () => worked.promise.then(() => void (release ??= holdAnswers('the orders'))),
    })
    const { texts } = mount()
    const answers = Promise.all([client.callTool('tool'), client.callTool('tool')])
    const waits = (last) => ['Waiting for an earlier call.', expect.stringContaining(last)]
    await expect.poll(() => texts('.waiting')).toEqual(waits('middleware'))
    asked.resolve()
    await expect.poll(() => texts('.waiting')).toEqual(waits('execute'))
    worked.resolve()
    await expect.poll(() => texts('.waiting')).toEqual(waits('the page to settle: the orders'))
    release()
    await answers
    await expect.poll(() => texts('.waiting')).toEqual([])
  })
})
