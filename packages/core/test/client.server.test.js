import { createTool } from '@webmcp/core'
import { createClient } from '@webmcp/core/client'
import { expect, test, vi } from 'vitest'

test("on a server a client sees no request's tools", async () => {
  const execute = vi.fn()
  const client = createClient()
  const unsubscribe = client.subscribe(execute)
  createTool({ name: 'tool', description: 'A tool.', execute })
  expect(await client.listTools()).toEqual([])
  expect(await client.callTool('tool')).toMatchObject({ isError: true })
  expect(execute).not.toHaveBeenCalled()
  unsubscribe()
})
