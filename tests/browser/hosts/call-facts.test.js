import { drainQueues, isOld, useAgent } from '#support/host.js'
import { expect, onTestFinished, test, vi } from 'vitest'

useAgent()

// No page can tell such a call from a new one, so this is a limit that the SDK documents.
test('150 runs a call that is on its way when its tool registers again, and yet fails it', async () => {
  const host = document.modelContext
  const execute = vi.fn(() => 'done')
  const [first, second] = [new AbortController(), new AbortController()]
  onTestFinished(() => second.abort())
  await host.registerTool({ name: 'tool', description: 'First.', execute }, first)
  const [tool] = await host.getTools()

  const answer = host.executeTool(tool, isOld ? '{}' : {}).catch(() => 'lost')
  first.abort()
  await host.registerTool({ name: 'tool', description: 'Second.', execute }, second)
  await drainQueues()
  expect([await answer, execute.mock.calls.length]).toEqual([isOld ? 'lost' : 'done', 1])
})
