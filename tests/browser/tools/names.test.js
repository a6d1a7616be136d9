import { CORE_ENTRIES, ENTRIES } from '#support/entries.js'
import {
  agent,
  callForText,
  deferred,
  failure,
  isOld,
  pause,
  spyOnRegistrations,
  success,
  toolNames,
  useAgent,
} from '#support/host.js'
import { describe, expect, test, vi } from 'vitest'

useAgent()

const answering = (text) => ({ execute: () => text })

describe.each(ENTRIES)('$name', ({ mount }) => {
  test('route B mounts before route A unmounts, and B answers afterwards', async () => {
    const a = mount(answering('A'))
    const b = mount(answering('B'))
    await toolNames()
    const registerTool = spyOnRegistrations()
    a.unmount()
    expect(await callForText('tool')).toBe('B')
    await expect.poll(b.status).toBe('registered')
    expect(registerTool).not.toHaveBeenCalled()
  })

  test('dialogs borrow a name and give it back in order', async () => {
    const page = mount(answering('page'))
    const first = mount(answering('first'))
    const second = mount(answering('second'))
    await expect.poll(page.state).toMatchObject({ status: 'shadowed', isRegistered: false })
    expect(await callForText('tool')).toBe('second')
    second.unmount()
    expect(await callForText('tool')).toBe('first')
    first.unmount()
    expect(await callForText('tool')).toBe('page')
    await expect.poll(page.status).toBe('registered')
  })

  test('an owner that changes its description keeps its place', async () => {
    const page = mount(answering('page'))
    const dialog = mount(answering('dialog'))
    await page.update({ ...answering('page'), description: 'Changed.' })
    expect(await callForText('tool')).toBe('dialog')
    dialog.unmount()
    expect(await agent.listTools()).toMatchObject([{ description: 'Changed.' }])
  })

  test('a checkout tool that unmounts itself still answers', async () => {
    const tool = mount({
      async execute() {
        tool.unmount()
        await pause()
        return 'ordered'
      },
    })
    expect(await callForText('tool')).toBe('ordered')
    await expect.poll(toolNames).toEqual([])
  })

  test.each([0, 1, 3, 8, 20, 50])(
    'answers when unmounted %i microtasks after execute returns',
    async (ticks) => {
      const tool = mount({
        execute() {
          let later = Promise.resolve()
          for (let tick = 0; tick < ticks; tick++) later = later.then()
          later.then(tool.unmount)
          return 'ordered'
        },
      })
      expect(await callForText('tool')).toBe('ordered')
    },
  )

  test.each([
    ['disables', { enabled: false }, []],
    ['redefines', { description: 'Changed.' }, [{ description: 'Changed.' }]],
    ['renames', { name: 'renamed' }, [{ name: 'renamed' }]],
  ])('a call that %s its tool still answers', async (_, change, listed) => {
    mount(({ count, setCount }) => ({
      ...(count && change),
      async execute() {
        setCount(1)
        await pause()
        return 'answered'
      },
    }))
    expect(await callForText('tool')).toBe('answered')
    await expect.poll(agent.listTools).toMatchObject(listed)
  })

  test('a stopped tool takes no new call while its last one runs', async () => {
    const work = deferred()
    const execute = vi.fn(() => work.promise)
    const tool = mount({ execute, concurrency: 'parallel' })
    const running = callForText('tool')
    await expect.poll(() => execute).toHaveBeenCalled()
    tool.unmount()

    // Chromium 150 would drop the running answer, so there the tool stays listed.
    const late = await agent.callTool('tool').catch((error) => error.message)
    const missing = expect.stringMatching(/no tool named/)
    expect(late).toEqual(
      isOld ? failure('The tool did not run: it is no longer available.') : missing,
    )

    const successor = mount(answering('successor'))
    work.resolve('finished')
    expect(await running).toBe('finished')
    await expect.poll(successor.status).toBe('registered')
    expect(await callForText('tool')).toBe('successor')
    expect(execute).toHaveBeenCalledOnce()
  })
})

describe.each(CORE_ENTRIES)('$name', ({ mount }) => {
  test('a newcomer that the browser refuses leaves the name with its owner', async () => {
    const page = mount(answering('page'))
    const dialog = mount({ exposedTo: ['http://insecure.example'] })
    await expect.poll(dialog.status).toBe('error')
    await expect.poll(page.status).toBe('registered')
    expect(await callForText('tool')).toBe('page')
  })

  test('a name held outside the SDK is an error until it is free', async () => {
    const outside = new AbortController()
    await document.modelContext.registerTool(
      { name: 'tool', description: 'Outside.', execute: () => success('outside') },
      { signal: outside.signal },
    )
    const tool = mount()
    await expect.poll(tool.status).toBe('error')
    expect(tool.state().error.message).toMatch(/Rename/)
    expect(await callForText('tool')).toBe('outside')

    outside.abort()
    await expect.poll(tool.state).toMatchObject({ status: 'registered', error: null })
    expect(await callForText('tool')).toBe('done')
  })

  test('calls that end together all answer, though their tool is gone', async () => {
    const work = deferred()
    const execute = vi.fn(() => work.promise)
    const tool = mount({ execute, concurrency: 'parallel' })
    const answers = Array.from({ length: 20 }, () => callForText('tool').catch(String))
    await expect.poll(() => execute).toHaveBeenCalledTimes(20)
    tool.unmount()
    work.resolve('answered')
    expect(await Promise.all(answers)).toEqual(Array(20).fill('answered'))
  })

  test.runIf(isOld)('a last answer is not lost behind the refusals of later calls', async () => {
    const work = deferred()
    const host = document.modelContext
    const register = host.registerTool.bind(host)
    let arrived = 0
    spyOnRegistrations().mockImplementation(({ execute, ...tool }, options) => {
      const counting = (args) => {
        if (++arrived === 20) work.resolve('answered')
        return execute(args)
      }
      return register({ ...tool, execute: counting }, options)
    })
    const execute = vi.fn(() => work.promise)
    const tool = mount({ execute })
    const running = callForText('tool').catch(String)
    await expect.poll(() => execute).toHaveBeenCalled()
    tool.unmount()
    await Promise.allSettled(Array.from({ length: 19 }, () => agent.callTool('tool')))
    expect(await running).toBe('answered')
  })

  test('a shadowed tool takes no new call while its last one runs', async () => {
    const work = deferred()
    const execute = vi.fn(() => work.promise)
    mount({ execute, concurrency: 'parallel' })
    const running = callForText('tool')
    await expect.poll(() => execute).toHaveBeenCalled()
    mount(answering('dialog'))

    expect(await callForText('tool')).toMatch(isOld ? 'did not run' : 'dialog')
    work.resolve('finished')
    expect(await running).toBe('finished')
  })
})
