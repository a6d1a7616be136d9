import { arrive, gate, useMiddleware, work } from '#support/calls.js'
import {
  agent,
  callForText,
  deferred,
  spyOnRegistrations,
  toolNames,
  useAgent,
} from '#support/host.js'
import { definition, list, scope, tool, TREES } from '#support/trees.js'
import { requireConfirmation } from '@webmcp/core'
import { describe, expect, test, vi } from 'vitest'

useAgent()

const MODAL = { modal: true }

describe.each(TREES)('$name', ({ name, createPage }) => {
  test('of two tabs with one tool name, the visible one answers', async () => {
    const { render } = createPage()
    const tab = (id, shown) =>
      scope(
        id,
        { enabled: id === shown },
        tool(`save_${id}`, { name: 'save_tab', execute: () => id }),
      )
    for (const shown of ['a', 'b', 'a']) {
      await render(tab('a', shown), tab('b', shown))
      expect(await callForText('save_tab')).toBe(shown)
    }
  })

  test('a tool is offered only while every scope around it is enabled', async () => {
    const { render } = createPage()
    const registerTool = spyOnRegistrations()
    const page = (outer, inner) =>
      render(
        scope(
          'outer',
          { enabled: outer },
          tool('a'),
          scope('inner', { enabled: inner }, tool('b'), list([definition('c')])),
        ),
      )
    await page(false, true)
    expect(registerTool).not.toHaveBeenCalled()
    for (const [outer, inner, names] of [
      [true, true, 'abc'],
      [true, false, 'a'],
      [false, true, ''],
      [true, true, 'abc'],
    ]) {
      await page(outer, inner)
      expect(await toolNames()).toEqual([...names])
    }
  })

  test("middleware runs from the page through each scope to the tool's own", async () => {
    const wrap = (label) => ({ middleware: [async (_, next) => `${label}(${await next()})`] })
    useMiddleware(wrap('page').middleware[0])
    await createPage().render(
      scope('outer', wrap('outer'), scope('inner', wrap('inner'), tool('a', wrap('own')))),
      tool('b'),
    )
    expect([await callForText('a'), await callForText('b')]).toEqual([
      'page(outer(inner(own(a))))',
      'page(b)',
    ])
  })

  test('a scope that is disabled ends the lifetime, and refuses a waiting call', async () => {
    const { render } = createPage()
    const { middleware, reached, open } = gate()
    const page = (enabled) => render(scope('tab', { enabled, middleware: [middleware] }, tool('a')))
    await page(true)
    const answer = callForText('a')
    const { lifetime } = await reached
    await page(false)
    open()
    expect([await answer, lifetime.aborted]).toEqual([expect.stringMatching('did not run'), true])
  })

  test('only the tools of the newest modal are offered, and the others return', async () => {
    const { render } = createPage()
    const [first, second] = [scope('first', MODAL, tool('b')), scope('second', MODAL, tool('c'))]
    for (const [nodes, names] of [
      [[first], 'b'],
      [[second, first], 'c'],
      [[first], 'b'],
      [[scope('first', { modal: true, enabled: false }, tool('b'))], 'a'],
      [[scope('empty', MODAL)], ''],
      [[], 'a'],
    ]) {
      await render(tool('a'), ...nodes)
      expect(await toolNames()).toEqual([...names])
    }
  })

  test('of nested dialogs that open together, the inner one is on top', async () => {
    const { render } = createPage()
    await render(
      scope('outer', MODAL, tool('a'), scope('inner', MODAL, scope('tab', {}, tool('b')))),
    )
    expect(await toolNames()).toEqual(['b'])
    await render(scope('outer', MODAL, tool('a')))
    expect(await toolNames()).toEqual(['a'])
  })

  test('a modal refuses a queued call, and lets the running one finish', async () => {
    const { render } = createPage()
    const running = work()
    const page = tool('a', { execute: running.execute })
    await render(page)
    const first = await arrive('a')
    const { lifetime } = await running.reached
    const second = await arrive('a')
    await render(page, scope('dialog', MODAL))
    running.finish('done')
    expect([await first.answer, lifetime.aborted]).toEqual(['done', false])
    expect(await second.answer).toMatch(/did not run: a dialog is open/)
  })

  test('a modal that opens while the arguments are being checked refuses the call', async () => {
    const { render } = createPage()
    const checking = work()
    const validate = async (value) => (await checking.execute(), { value })
    const jsonSchema = { input: () => ({ type: 'object' }) }
    const page = tool('a', { inputSchema: { '~standard': { validate, jsonSchema } } })
    await render(page)
    const { answer } = await arrive('a')
    await checking.reached
    await render(page, scope('dialog', MODAL))
    checking.finish()
    expect(await answer).toMatch(/did not run: a dialog is open/)
  })

  test('a call may ask its question in a modal of the app', async () => {
    const { render, show } = createPage()
    const consent = deferred()
    const ask = vi.fn(async () => {
      show(...page, scope('dialog', MODAL))
      await consent.promise
      show(...page)
      return true
    })
    const page = [tool('a', { middleware: [requireConfirmation('Sure?', { ask })] }), tool('b')]
    await render(...page)
    const answer = callForText('a')
    await expect.poll(toolNames).not.toContain('b')
    expect(ask.mock.calls[0][0].signal.aborted).toBe(false)
    consent.resolve()
    expect([await answer, await toolNames()]).toEqual(['a', ['a', 'b']])
  })

  test('a list registers only what changed, whatever its order, and leaves with its component', async () => {
    const { render } = createPage()
    await render(list(undefined))
    await render(list([definition('a'), false, definition('b'), definition('c')]))
    expect(await toolNames()).toEqual(['a', 'b', 'c'])

    const registerTool = spyOnRegistrations()
    await render(
      list([
        definition('d'),
        definition('c', { description: 'New.' }),
        definition('a', { execute: () => 'new' }),
      ]),
    )
    expect(registerTool.mock.calls.map(([sent]) => sent.name)).toEqual(['d', 'c'])
    expect([await toolNames(), await callForText('a')]).toEqual([['a', 'c', 'd'], 'new'])
    await render()
    expect(await toolNames()).toEqual([])
  })

  test('a bad entry takes no other with it, and of two with one name the later answers', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const bad = `bad ${name}`
    await createPage().render(
      list([definition(bad), definition('a'), definition('a', { execute: () => 'later' })]),
    )
    expect(await agent.listTools()).toMatchObject([{ name: 'a' }])
    expect(await callForText('a')).toBe('later')
    expect(warn).toHaveBeenCalledWith(expect.stringContaining(bad))
  })
})
