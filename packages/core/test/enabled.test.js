import { agent, textOf, toolNames, useAgent } from '#support/host.js'
import { createPageContext, createScope, createTool, describePage } from '@webmcp/core'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

test('`enabled` that is given but undefined disables a tool, a scope and a context', async () => {
  const tool = { description: 'A tool.', execute() {} }
  const scope = createScope({ enabled: undefined })
  const made = [
    createTool({ ...tool, name: 'own', enabled: undefined }),
    createTool({ ...tool, name: 'inside', scope }),
    createPageContext({ name: 'users', description: 'Users.', value: 'Ada', enabled: undefined }),
  ]
  for (const stop of [describePage(), ...made.map(({ stop }) => stop)]) onTestFinished(stop)
  expect(await toolNames()).toEqual(['read_page'])
  expect(textOf(await agent.callTool('read_page'))).not.toMatch('Ada')
})
