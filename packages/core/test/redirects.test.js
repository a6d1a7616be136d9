// A host that has just been installed meets an app that is starting.
import { agent, textOf, useAgent } from '#support/host.js'
import { createTool } from '@webmcp/core'
import { expect, onTestFinished, test } from 'vitest'

useAgent()

let page = 0
const replace = () => history.replaceState(null, '', `/page/${++page}`)

test.for([
  ['a redirect', replace, /^ran/],
  ['a new entry', () => history.pushState(null, '', `/page/${++page}`), /has moved/],
  ['a replaced address after a click', () => (document.body.click(), replace()), /has moved/],
])('%s before the first call', async ([, move, expected]) => {
  onTestFinished(createTool({ name: 'tool', description: 'A tool.', execute: () => 'ran' }).stop)
  await agent.waitForTool('tool')
  move()
  expect(textOf(await agent.callTool('tool', {}, { hasLooked: false }))).toMatch(expected)
})
