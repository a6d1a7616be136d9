// tests/e2e/loading/server-import.test.js checks what importing does.
import { createTool } from '@webmcp/core'
import { createTool as createLazyTool } from '@webmcp/core/lazy'
import { mountInspector } from '@webmcp/devtools'
import { expect, test, vi } from 'vitest'
import { kept } from '#support/page-state.js'

const OPTIONS = { name: 'tool', description: 'A tool.', execute: () => 1, resultFormat: 'json' }

const spyOnTimers = () => ['setInterval', 'setTimeout'].map((name) => vi.spyOn(globalThis, name))

test('a server can start a tool and call it, with no timer', async () => {
  const timers = spyOnTimers()
  mountInspector()()
  const tool = createTool(OPTIONS)
  expect(tool.getSnapshot()).toBe(tool.getServerSnapshot())
  expect(await tool.call()).toBe(1)
  for (const timer of timers) expect(timer).not.toHaveBeenCalled()
})

test('a server keeps no lazy tool, and can call one', async () => {
  const timers = spyOnTimers()
  const tool = createLazyTool(OPTIONS)
  expect(await kept()).toEqual([])
  for (const timer of timers) expect(timer).not.toHaveBeenCalled()
  expect(await tool.call()).toBe(1)
})
