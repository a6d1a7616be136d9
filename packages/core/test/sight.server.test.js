import { kept } from '#support/page-state.js'
import { createPageContext, describePage } from '@webmcp/core'
import { expect, test } from 'vitest'
import { callWatcherFor } from '../src/page/call-watcher.js'
import { startedContexts } from '../src/sight/contexts.js'

test("a server keeps no request's contexts, and describes no page", async () => {
  const stop = describePage()
  createPageContext({ name: 'user', description: 'The person.', value: 'Ada' })
  expect([await kept(), startedContexts(), callWatcherFor({})]).toEqual([[], [], undefined])
  stop()
})
