import { expect, test, vi } from 'vitest'

test('a server can import every package, start a tool and call it, with no timer', async () => {
  const timers = ['setInterval', 'setTimeout'].map((name) => vi.spyOn(globalThis, name))
  const { createTool } = await import('@webmcp/core')
  const { mountInspector } = await import('@webmcp/devtools')
  await import('@webmcp/testing')
  for (const timer of timers) timer.mockClear()

  mountInspector()()
  const tool = createTool({
    name: 'tool',
    description: 'A tool.',
    execute: () => 1,
    resultFormat: 'json',
  })
  expect(tool.getSnapshot()).toBe(tool.getServerSnapshot())
  expect(await tool.call()).toBe(1)
  for (const timer of timers) expect(timer).not.toHaveBeenCalled()
})
