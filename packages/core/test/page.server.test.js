import {
  addMiddleware,
  createScope,
  createTool,
  observeCalls,
  requireConfirmation,
  waitForToolsUntil,
} from '@webmcp/core'
import { expect, test, vi } from 'vitest'
import { kept } from '#support/page-state.js'

const BASE = { name: 'tool', description: 'A tool.', resultFormat: 'json', execute: () => 'done' }

test('what one request adds to the page is not kept for the next', async () => {
  const [middleware, observer] = [vi.fn(), vi.fn()]
  addMiddleware(middleware)
  observeCalls(observer)
  waitForToolsUntil(new Promise(() => {}))
  createScope({ modal: true })
  expect(await createTool(BASE).call()).toBe('done')
  expect([middleware.mock.calls, observer.mock.calls, await kept()]).toEqual([[], [], []])
})

test("a request does not wait for another's question, and has no dialog to ask in", async () => {
  const asking = (ask) =>
    createTool({ ...BASE, middleware: [requireConfirmation('Sure?', { ask })] }).call()
  void asking(() => new Promise(() => {}))
  expect(await asking(() => true)).toBe('done')
  expect((await asking()).content[0].text).toMatch('did not run: There is no page')
})
